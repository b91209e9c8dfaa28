from fractions import Fraction

from solutions.problems.procrastination.rules import good_for_white, tiny, towers_up_to
from solutions.problems.procrastination.solution import ONE, value

TOWER_WORTH = {value(list(tower)): tower for tower in towers_up_to(6)}


def test_towers_reach_every_eighth_from_minus_3_to_3():
    assert {Fraction(eighths, 8) * ONE for eighths in range(-24, 25)} <= TOWER_WORTH.keys()
    assert TOWER_WORTH[Fraction(-11, 8) * ONE] == "BBWWB"


def test_the_tower_that_cancels_the_worse_group_tells_the_groups_apart():
    for first, second in tiny():
        low, high = (sum(value(list(tower)) for tower in group) for group in (first, second))
        if low < high:
            fourth = TOWER_WORTH[-low]
            assert good_for_white((*second, fourth))
            assert not good_for_white((*first, fourth))
