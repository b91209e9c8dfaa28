"""Every solution has a current timing, and meets its target or says why not. Nothing is timed here."""

import pytest

from solutions.bench.store import is_current
from solutions.bench.suites.solutions import benchmark_of
from solutions.problems import load, slugs
from solutions.site.timings import misses_target, timing_of

RENEW = "its {} have changed; run: sente bench solutions/{}"


@pytest.mark.sweep
@pytest.mark.parametrize("slug", slugs())
def test_the_stored_timing_is_of_today_s_inputs(slug):
    assert is_current(benchmark_of(load(slug))), RENEW.format("programs or inputs", slug)


@pytest.mark.parametrize("slug", slugs())
def test_the_stored_timing_is_of_today_s_programs_and_on_target(slug):
    problem = load(slug)
    assert timing_of(problem), RENEW.format("programs", slug)
    if misses_target(problem, timing_of(problem).rows):
        assert problem.spec.missed_target, "it misses its target: speed it up, or add missed_target to problem.toml"
    else:
        assert not problem.spec.missed_target, "it meets its target: remove missed_target from problem.toml"
