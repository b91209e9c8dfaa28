from itertools import product

from solutions.problems.grid_and_piece.rules import answer


def test_an_empty_grid_is_lost_exactly_when_both_sides_are_odd():
    for height, width in product(range(1, 10), repeat=2):
        assert (answer(("." * width,) * height) == "Second") == (height % 2 == width % 2 == 1)


def test_one_far_wall_changes_the_winner():
    assert answer((".......",) * 5) == "Second"
    assert answer(("......#",) + (".......",) * 4) == "First"
