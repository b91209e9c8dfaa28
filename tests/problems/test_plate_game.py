from fractions import Fraction
from itertools import product
from random import Random

import pytest

from solutions.problems.plate_game.rules import GridGame, Table


def legal(table, plates, centre):
    a, b, r = table
    x, y = centre
    on_table = 2 * (abs(x) + r) <= a and 2 * (abs(y) + r) <= b
    return on_table and all((x - u) ** 2 + (y - v) ** 2 >= 4 * r * r for u, v in plates)


def blocked_replies(plates_at_first, allowed):
    """Copy a random opponent on many tables. Count the replies that are illegal."""
    rng, results = Random(0), []
    for _ in range(60):
        table = Table(rng.randint(4, 20), rng.randint(4, 20), 2)
        plates = list(plates_at_first)
        for _ in range(60):
            x, y = (Fraction(rng.randint(-3 * side, 3 * side), 6) for side in table[:2])
            if legal(table, plates, (x, y)) and allowed(x, y):
                results.append(legal(table, [*plates, (x, y)], (-x, -y)))
                plates += [(x, y), (-x, -y)]
    assert len(results) > 50
    return results.count(False)


@pytest.mark.parametrize(
    ("plates", "allowed", "always_legal"),
    [
        ([(0, 0)], lambda x, y: True, True),
        ([], lambda x, y: x * x + y * y >= 4, True),
        ([], lambda x, y: True, False),
    ],
    ids=["centre_plate", "pin", "empty_centre"],
)
def test_copying_needs_the_centre_to_be_blocked(plates, allowed, always_legal):
    assert (blocked_replies(plates, allowed) == 0) == always_legal


def test_only_the_centre_wins_on_every_table():
    openings = [GridGame(Table(a, b, 1)).winning_openings() for a, b in product(range(2, 8), repeat=2)]
    assert set.intersection(*openings) == {(2, 2)}


def test_a_grid_without_the_centre_changes_the_winner():
    game = GridGame(Table(7, 7, 1), side=4)
    assert not game.wins(game.start)
