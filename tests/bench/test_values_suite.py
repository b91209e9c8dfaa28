import subprocess

import pytest

from solutions.bench.model import MissingTool
from solutions.bench.suites import values


def test_missing_peers_are_named(monkeypatch):
    monkeypatch.setattr(values, "find_spec", lambda name: None)
    with pytest.raises(MissingTool, match=r"cgt_py.*\[peers\]"):
        next(values.benchmarks()).measure()


def test_a_measurement_is_refused_if_the_value_is_wrong():
    work = values.WORKS["switches"]
    assert values.measure_once(values.SENTE, work).seconds > 0
    with pytest.raises(subprocess.CalledProcessError):
        values.measure_once(values.SENTE, work._replace(left_stop=7))


def test_an_endless_engine_is_stopped_at_the_cap():
    endless = values.SENTE._replace(switches="[0 for _ in iter(int, 1) if _]")
    assert values.measure_once(endless, values.WORKS["switches"], cap=0.05) is None
