from solutions.problems.weighted_tic_tac_toe.inputs import best_lead
from solutions.problems.weighted_tic_tac_toe.rules import answer, images, line_made, moves, search


def test_the_block_on_the_corner_is_forced_and_loses():
    wins = search((-1, 0, 0, 0, 0, 0, 0, 0, 0))
    assert not wins(".T.......")
    assert not wins(".TT.A....")
    assert [after for after in moves(".TT.A....") if not any(map(line_made, moves(after)))] == ["ATT.A...."]


def test_either_player_can_stop_the_other_from_making_a_line():
    assert best_lead((1,) * 9) == 1


def test_the_same_numbers_in_other_places_can_change_the_winner():
    assert answer((-1, -1, -1, -1, -1, -1, -1, 0, 0)) != answer((-1, -1, -1, 0, -1, 0, -1, -1, -1))


def test_the_eight_images_of_a_board_differ_and_have_one_winner():
    boards = set(images((0, -7, -3, 2, 2, 2, -1, -5, -5)))
    assert len(boards) == 8
    assert len(set(map(answer, boards))) == 1
