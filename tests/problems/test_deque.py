from solutions.problems.deque.rules import moves
from solutions.problems.deque.solution import solve
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.scores import play_out


def test_the_larger_end_is_the_worse_move_in_the_experiment():
    assert [gain - play_out(moves, rest) for gain, rest in moves((4, 9, 1, 2, 7, 3))] == [-2, 2]


def test_an_even_row_gives_the_starter_at_least_the_better_half():
    for row in all_lists((1, 2, 5), (2, 4, 6)):
        assert solve(list(row)) >= abs(sum(row[::2]) - sum(row[1::2]))


def test_variation_with_negative_numbers():
    for row in all_lists((-3, 0, 2), range(1, 6)):
        assert solve(list(row)) == play_out(moves, row)


def test_variation_where_each_player_maximises_their_own_total():
    def own_total(row):
        return max((gain + sum(rest) - own_total(rest) for gain, rest in moves(row)), default=0)

    for row in all_lists((1, 2, 5), range(1, 6)):
        assert 2 * own_total(row) == sum(row) + solve(list(row))
