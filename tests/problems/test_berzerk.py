from solutions.problems.berzerk.rules import UNDECIDED, Ring, timed_game
from solutions.problems.berzerk.solution import count_down


def test_the_order_in_which_the_page_decides_its_example():
    result = timed_game(Ring(5, (1, 4), (1,)))
    moves_needed = [
        [next((left for left in range(11) if result((cell, player), left) != UNDECIDED), None) for cell in range(1, 6)]
        for player in (0, 1)
    ]
    assert moves_needed == [[0, 1, 3, None, 1], [0, 4, None, 2, 1]]


def test_the_counters_that_the_page_traces():
    counters = [0b001, 0b011]
    assert count_down(counters, 0b110) == 0b100
    assert [digits & 0b011 for digits in counters] == [0b011, 0b001]
