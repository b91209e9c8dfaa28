from itertools import combinations

from solutions.games import Solver
from solutions.problems.bipartite_tree_game.rules import answer, moves, tiny


def colour_counts(tree):
    black = {1: False}
    for parent, child in tree:
        black[child] = not black[parent]
    return sum(black.values()), len(black) - sum(black.values())


def test_the_first_player_wins_exactly_when_both_colours_are_even():
    for tree in tiny():
        a, b = colour_counts(tree)
        assert len(list(moves(frozenset(tree)))) == (a - 1) * (b - 1)
        assert (answer(tree) == "First") == (a % 2 == b % 2 == 0)


def test_misere_play_swaps_the_winner():
    for tree in (each for each in tiny() if len(each) < 6):
        assert Solver(moves, misere=True).wins(frozenset(tree)) == (answer(tree) == "Second")


def test_in_a_forest_one_legal_edge_can_forbid_another():
    def two_colourable(edges):
        splits = (set(side) for size in range(5) for side in combinations(range(1, 5), size))
        return any(all((u in side) != (v in side) for u, v in edges) for side in splits)

    forest = [(1, 2), (3, 4)]
    assert two_colourable([*forest, (1, 3)])
    assert two_colourable([*forest, (1, 4)])
    assert not two_colourable([*forest, (1, 3), (1, 4)])
