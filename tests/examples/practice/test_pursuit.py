from itertools import combinations, permutations, product
from random import Random

from solutions.games import CyclicSolver, Outcome, TurnSolver
from solutions.problems.kit.distances import distances_from, neighbours_of
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import random_tree


def caught_from(pairs, is_lost):
    """Grow the set of (runner, chaser) pairs at which the runner is caught in the end."""
    caught = {pair for pair in pairs if pair[0] == pair[1]}
    while more := {pair for pair in pairs if pair not in caught and is_lost(*pair, caught)}:
        caught |= more
    return caught


def test_vika_is_caught_by_a_friend_exactly_on_her_own_colour():
    rooms = list(product(range(3), range(4)))
    near = {a: [b for b in rooms if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in rooms}
    pairs = list(product(rooms, rooms))
    caught = caught_from(pairs, lambda r, c, lost: all(any((s, t) in lost for t in near[c]) for s in near[r]))
    assert caught == {(r, c) for r, c in pairs if sum(r + c) % 2 == 0}


def test_eat_the_chip_can_be_won_by_only_one_player():
    def moves(position):
        gap, a, b, first = position
        for column in {max(0, (a if first else b) - 1), a if first else b, min(4, (a if first else b) + 1)}:
            yield (gap - 1, column, b, False) if first else (gap - 1, a, column, True)

    def result(position):
        gap, a, b, first = position
        return None if gap else (not first) if a == b else Outcome.DRAW

    search = TurnSolver(moves, lambda position: position[3], result)
    found = {(gap % 2, search.value((gap, a, b, True))) for gap in range(1, 7) for a in range(5) for b in range(5)}
    assert found == {(1, Outcome.WIN), (1, Outcome.DRAW), (0, Outcome.LOSS), (0, Outcome.DRAW)}


def test_mad_city_is_a_race_to_the_runners_nearest_vertex_of_the_cycle():
    for tree, (u, v) in product(all_shapes(5), combinations(range(1, 6), 2)):
        if (u, v) in tree:
            continue
        edges = (*tree, (u, v))
        near = {x: [x, *others] for x, others in neighbours_of(edges).items()}
        from_u, from_v = distances_from(u, tree), distances_from(v, tree)
        cycle = [x for x in near if from_u[x] + from_v[x] == from_u[v]]

        def is_lost(r, c, lost, near=near):
            return any(all((s, t) in lost or (s, t) == (c, r) for s in near[r]) for t in near[c])

        caught = caught_from(list(product(near, near)), is_lost)
        for r, c in permutations(near, 2):
            his, hers = distances_from(r, edges), distances_from(c, edges)
            gate = min(cycle, key=his.get)
            assert ((r, c) not in caught) == (his[gate] < hers[gate])


def test_sugigma_escapes_along_a_long_edge():
    rng, tried = Random(1), 0
    for _ in range(8):
        red, blue = random_tree(rng, 6), random_tree(rng, 6)

        def moves(position, his=neighbours_of(red), hers=neighbours_of(blue)):  # noqa: B008
            r, c, runner_moves = position
            if runner_moves:
                return [(to, c, False) for to in [r, *his[r]] if c not in (r, to)]
            return [(r, to, True) for to in [c, *hers[c]]]

        search = CyclicSolver(moves)
        for (u, v), c in product(red, range(1, 7)):
            if distances_from(u, blue)[v] >= 3 and c != u:
                tried += 1
                assert search.outcome((u, c, True)) is Outcome.DRAW
    assert tried
