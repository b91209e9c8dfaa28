from functools import cache, reduce
from itertools import product
from operator import xor

from solutions.problems.yet_another_number_game import solution
from solutions.problems.yet_another_number_game.attempts import golden_ratio
from solutions.problems.yet_another_number_game.rules import SOLVER


def test_every_position_of_two_piles(monkeypatch):
    monkeypatch.setattr(solution, "losing_pair", cache(solution.losing_pair))
    # Filled in order, a cell wins if its row, its column or its diagonal already has a losing cell.
    lines_with_a_loss = set()
    for a, b in product(range(300), repeat=2):
        lines = {("row", a), ("column", b), ("diagonal", a - b)}
        wins = not lines_with_a_loss.isdisjoint(lines)
        if not wins:
            lines_with_a_loss |= lines
        assert solution.solve([a, b]) == golden_ratio.solve([a, b]) == wins


def test_xor_decides_five_piles_but_not_four():
    for piles in product(range(5), repeat=5):
        assert SOLVER.wins(piles) == (reduce(xor, piles) != 0)
    assert SOLVER.wins((1, 1, 1, 1))


def test_an_empty_pile_matters():
    assert not SOLVER.wins((1, 2))
    assert SOLVER.wins((0, 1, 2))
