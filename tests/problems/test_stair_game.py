from functools import reduce
from itertools import pairwise, product
from operator import xor

import pytest

from solutions.games import Solver
from solutions.problems.stair_game import rules
from solutions.problems.stair_game.attempts import total_distance
from solutions.problems.stair_game.figures import SCENES


def test_the_figure_shows_a_move_and_a_winning_reply():
    assert all(after in rules.moves(before) for before, after in pairwise(SCENES))
    assert list(map(rules.SOLVER.wins, SCENES)) == [False, True, False]


def test_total_distance_decides_when_tokens_move_singly():
    def moves(stairs):
        return [after for after in rules.moves(stairs) if max(map(int.__sub__, stairs, after)) == 1]

    wins = Solver(moves).wins
    for stairs in product(range(4), repeat=4):
        assert wins(stairs) == total_distance.solve(list(stairs))


@pytest.mark.parametrize(
    ("below", "counted"),
    [
        ({1: 0, 2: 0, 3: 1, 4: 1, 5: 3}, [1, 2, 5]),
        *(({i: i - d for i in range(d, 6)}, [k - 1 for k in range(1, 7) if (k - 1) // d % 2]) for d in (2, 3)),
    ],
    ids=["tree", "two stairs", "three stairs"],
)
def test_variations(below, counted):
    def moves(tokens):
        for source, target in below.items():
            for count in range(1, tokens[source] + 1):
                yield tuple(n + count * ((i == target) - (i == source)) for i, n in enumerate(tokens))

    wins = Solver(moves).wins
    for tokens in product(range(3), repeat=6):
        assert wins(tokens) == (reduce(xor, (tokens[i] for i in counted)) != 0)
