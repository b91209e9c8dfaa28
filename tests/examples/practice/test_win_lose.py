from functools import cache
from itertools import permutations, product
from math import gcd
from random import Random

from solutions.games import Solver, all_sets


def decides(summary, positions, wins):
    """Whether positions with the same summary always have the same winner."""
    results = {(summary(position), wins(position)) for position in positions}
    return len(results) == len(dict(results))


def histories(moves, start=()):
    return [start, *(later for after in moves(start) for later in histories(moves, after))]


def test_tessoku_a32_the_larger_amount_can_be_wrong():
    assert Solver(lambda n: [n - take for take in (2, 3) if take <= n]).winning_moves(7) == [5]


def test_abc427_d_the_vertex_needs_the_moves_left():
    edges, letters = [(1, 2), (2,), (0, 3), (1, 3)], "ABBA"

    def moves(path):
        return [(*path, vertex) for vertex in edges[path[-1]]] if len(path) <= 6 else []

    def wins(path):
        return (any if len(path) % 2 else all)(map(wins, moves(path))) if moves(path) else letters[path[-1]] == "A"

    paths = histories(moves, (0,))
    assert decides(lambda path: (path[-1], len(path)), paths, wins)
    assert not decides(lambda path: path[-1], paths, wins)


def test_abc278_f_the_set_of_words_needs_the_last_letter():
    def moves(chain):
        words = ("ab", "ba", "aa", "bc", "ca", "cb")
        return [(*chain, word) for word in words if word not in chain and (not chain or chain[-1][-1] == word[0])]

    chains, wins = histories(moves)[1:], Solver(moves).wins
    assert decides(lambda chain: (frozenset(chain), chain[-1][-1]), chains, wins)
    assert not decides(frozenset, chains, wins)


def test_agc033_b_the_surviving_cells_are_an_interval_of_rows_by_one_of_columns():
    @cache
    def survives(x, y, steps):
        if not (0 <= x < 4 and 0 <= y < 4 and steps):
            return 0 <= x < 4 and 0 <= y < 4
        (dx, dy), rest = steps[0], steps[1:]
        return (any if len(steps) % 2 else all)([survives(x, y, rest), survives(x + dx, y + dy, rest)])

    rng, sizes = Random(0), set()
    for _ in range(60):
        steps = tuple(rng.choices([(0, 1), (1, 0), (0, -1), (-1, 0)], k=8))
        cells = {cell for cell in product(range(4), repeat=2) if survives(*cell, steps)}
        sizes.add(len(cells))
        if cells:
            assert cells == set(product(*(range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))))
    assert len(sizes) > 4


def test_arc155_d_the_gcd_and_the_parity_of_the_moves_are_enough():
    numbers = (2, 3, 4, 6, 10, 12, 15, 18, 30)
    wins = Solver(lambda used: [used | {x} for x in numbers if x not in used and gcd(x, *used) != 1]).wins
    positions = [frozenset(used) for used in all_sets(numbers, range(1, 9)) if gcd(*used) != 1]
    assert decides(lambda used: (gcd(*used), len(used) % 2), positions, wins)
    assert not decides(lambda used: gcd(*used), positions, wins)


def test_1033c_a_value_bounds_its_moves():
    for row in permutations(range(1, 7)):
        for i, value in enumerate(row):
            assert sum(other > value and (j - i) % value == 0 for j, other in enumerate(row)) <= 6 / value


def test_1860c_a_placement_wins_when_the_longest_rise_to_it_has_two_elements():
    def moves(row):
        return [row[: i + 1] for i, x in enumerate(row) if x < row[-1]]

    def rise(row):
        return 1 + max(map(rise, moves(row)), default=0)

    wins = Solver(moves, misere=True).wins
    assert all(wins(row) == (rise(row) != 2) for row in permutations(range(6)))
