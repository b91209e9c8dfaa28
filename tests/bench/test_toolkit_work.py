"""A ratio means something only if both programs compute the same thing."""

from solutions.bench import toolkit_work as work
from solutions.bench.suites.toolkit import HEAPS_TO_PROVE
from solutions.games import octal


def test_both_tables_are_the_same():
    assert work.table(20) == work.table_by_dict(20)


def test_the_plain_loop_plays_the_same_octal_game():
    assert work.octal_by_loop(300) == work.octal_period(HEAPS_TO_PROVE)[:300]
    assert octal("0.356").period().heaps == HEAPS_TO_PROVE
