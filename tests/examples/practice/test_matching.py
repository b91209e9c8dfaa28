from itertools import permutations, product
from random import Random

from solutions.examples.matching import matching, search
from solutions.games import Solver


def grid_graph(cells):
    return {(r, c): [(y, x) for y, x in cells if abs(r - y) + abs(c - x) == 1] for r, c in cells}


def test_p4136_is_won_when_dominoes_tile_the_board():
    for n in range(1, 5):
        assert search(grid_graph(list(product(range(n), repeat=2))), (0, 0)) == (n % 2 == 0)


def test_p4617_alternating_paths_find_the_losing_starts():
    rng = Random(0)
    for _ in range(100):
        valleys = {peak: rng.sample("abcd", rng.randint(0, 2)) for peak in range(4)}
        graph = valleys | {valley: [peak for peak in valleys if valley in valleys[peak]] for valley in "abcd"}
        owner = matching(valleys)
        reached = set(valleys) - set(owner.values())
        for _ in valleys:
            reached |= {owner[valley] for peak in reached for valley in valleys[peak]}
        assert reached == {peak for peak in valleys if not search(graph, peak)}


def test_p1971_the_empty_cell_never_returns():
    cells = list(product(range(3), repeat=2))
    graph = grid_graph(cells)

    def moves(position):
        trail, white = position
        empty, whites_turn = trail[-1], len(trail) % 2 == 1
        for cell in graph[empty]:
            if (cell in white) == whites_turn:
                assert cell not in trail
                yield (*trail, cell), white ^ {cell, empty} if whites_turn else white

    rng, values = Random(0), set()
    for _ in range(200):
        empty, *others = rng.sample(cells, 9)
        values.add(Solver(moves).grundy(((empty,), frozenset(others[: rng.randint(3, 5)]))))
    assert len(values) > 1


def test_1147f_a_stable_matching_always_has_the_next_step():
    """The opponent starts on a row and needs heavier edges. The other cases swap the sides or negate the weights."""
    rng, rows = Random(0), range(4)

    def survives(weight, partner, row, unvisited):
        column = partner[row]
        return all(
            weight[to][partner[to]] < weight[to][column] and survives(weight, partner, to, unvisited - {to})
            for to in unvisited
            if weight[to][column] > weight[row][column]
        )

    for _ in range(50):
        numbers = rng.sample(range(16), 16)
        weight = [numbers[4 * row : 4 * row + 4] for row in rows]
        stable = next(
            partner
            for partner in permutations(rows)
            if not any(
                weight[a][partner[a]] < weight[b][partner[a]] < weight[b][partner[b]] for a, b in permutations(rows, 2)
            )
        )
        assert all(survives(weight, stable, row, set(rows) - {row}) for row in rows)
