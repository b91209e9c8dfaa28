from solutions.problems.stick_game.rules import Sticks, answer, tiny


def test_no_two_losing_positions_are_neighbours():
    assert not any("LL" in "L" + answer(game) for game in tiny())


def test_odd_amounts_make_every_other_position_losing():
    assert answer(Sticks(400, tuple(range(1, 200, 2)))) == "WL" * 200


def test_the_amounts_1_to_100_make_one_position_in_101_losing():
    assert answer(Sticks(303, tuple(range(1, 101)))) == ("W" * 100 + "L") * 3
