"""Each program is wrong for the reason that its page gives, and for no other."""

from solutions.examples import method
from solutions.examples.stress import erase_attempt, erase_rules, half_attempt, half_rules


def test_the_list_that_starts_late_misses_only_one_stone():
    def wrong(solve):
        return [n for n in half_rules.tiny() if solve(n) != (half_rules.answer(n) == "First")]

    assert (wrong(half_attempt.solve), wrong(method.solve)) == ([1], [])


def test_sorting_mends_the_median():
    def wrong(arrange):
        return [b for b in erase_rules.tiny() if str(erase_attempt.solve(arrange(b))) != erase_rules.answer(b)]

    assert (wrong(list)[0], wrong(sorted)) == ((2, 1), [])
