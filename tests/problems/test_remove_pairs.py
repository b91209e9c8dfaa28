from functools import cache, partial
from itertools import combinations
from math import prod

from solutions.games import Solver
from solutions.problems.remove_pairs import figures, inputs, rules


def test_one_of_three_first_moves_wins_the_first_example():
    moves = partial(rules.moves, figures.CARDS)
    assert len(list(moves((0, 1, 2, 3)))) == 3
    assert Solver(moves).winning_moves((0, 1, 2, 3)) == [(0, 3)]


def test_eighteen_equal_cards_give_over_ten_trillion_games():
    choices = [len(list(rules.moves(((1, 1),) * 18, tuple(range(left))))) for left in range(18, 0, -2)]
    assert choices[0] == 153
    assert prod(choices) > 10**13


def test_a_search_without_a_table_makes_over_a_hundred_billion_calls():
    @cache
    def search(cards):
        """Whether the mover wins, and the calls that `no_table` makes to find out."""
        calls = 1
        for i, j in combinations(range(len(cards)), 2):
            if cards[i][0] == cards[j][0] or cards[i][1] == cards[j][1]:
                wins, more = search(cards[:i] + cards[i + 1 : j] + cards[j + 1 :])
                calls += more
                if not wins:
                    return True, calls
        return False, calls

    assert search(tuple(inputs.CROWDED.split()))[1] > 10**11
