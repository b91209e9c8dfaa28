from functools import partial
from itertools import combinations, permutations, product

from solutions.examples.figures.pursuit import BRACED_HOUSE, FORKS, HOUSE
from solutions.examples.pursuit import capture_time, chase, is_cop_win
from solutions.games import CyclicSolver, Outcome
from solutions.problems.kit.distances import distances_from, neighbours_of
from solutions.problems.kit.shapes import all_shapes


def search(edges):
    return CyclicSolver(partial(chase, neighbours_of(edges)))


def cop_wins(edges):
    solver, vertices = search(edges), neighbours_of(edges)
    return any(all(solver.outcome((r, c, False)) is Outcome.WIN for r in vertices if r != c) for c in vertices)


def test_the_capture_time_on_every_small_tree():
    for n in range(2, 8):
        for tree in all_shapes(n):
            solver = search(tree)
            for r, c in permutations(range(1, n + 1), 2):
                assert solver.depth((r, c, True)) == 2 * capture_time(neighbours_of(tree), r, c)


def test_removing_corners_decides_every_connected_graph_of_five_vertices():
    seen = set()
    for tree in all_shapes(5):
        spare = [edge for edge in combinations(range(1, 6), 2) if edge not in tree]
        for edges in (tree + extra for size in range(7) for extra in combinations(spare, size)):
            seen.add(won := cop_wins(edges))
            assert is_cop_win(neighbours_of(edges)) == won
    assert seen == {True, False}


def test_the_runner_of_the_figure_must_start_towards_the_chaser():
    assert search(FORKS).best_moves((4, 1, True)) == [(3, 1, False)]
    assert search(FORKS).depth((4, 1, True)) == 2 * 4


def test_exercise_a_tie_is_not_safe():
    assert distances_from(3, FORKS)[7] == distances_from(1, FORKS)[7] == 2
    assert search(FORKS).depth((2, 1, False)) == 1
    assert search(FORKS).depth((3, 1, True)) == 2 * 4


def test_exercise_the_chaser_starts():
    assert search(FORKS).depth((4, 1, False)) == 2 * 3 - 1


def test_exercise_rings():
    rings = {n: tuple((v, v % n + 1) for v in range(1, n + 1)) for n in range(3, 9)}
    assert [n for n, ring in rings.items() if cop_wins(ring)] == [3]


def test_exercise_the_house():
    assert cop_wins(BRACED_HOUSE)
    assert not cop_wins(HOUSE)


def test_a_king_catches_a_king():
    cells = list(product(range(3), range(4)))
    pairs = combinations(enumerate(cells), 2)
    assert cop_wins(tuple((i, j) for (i, a), (j, b) in pairs if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1))
