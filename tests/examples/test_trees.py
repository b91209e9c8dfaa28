from itertools import combinations_with_replacement, product
from random import Random

from solutions.examples.trees import value
from solutions.games import Solver
from solutions.problems.game_on_tree.rules import SOLVER, attached
from solutions.problems.kit.trees import all_trees, path


def pictures(vertices, most_edges):
    """With loops and parallel edges."""
    pairs = list(combinations_with_replacement(range(1, vertices + 1), 2))
    for count in range(most_edges + 1):
        yield from (edges for edges in combinations_with_replacement(pairs, count) if attached(edges) == edges)


def test_the_colon_principle():
    tops = [tree for n in range(1, 5) for tree in all_trees(n)] + [((1, 2), (2, 3), (3, 1)), ((1, 2), (1, 2))]
    for base, top in product(pictures(3, 3), tops):
        stalk = path(SOLVER.grundy(top) + 1)
        for joint in {vertex for edge in base for vertex in edge}:
            first, second = (
                base + tuple(tuple(joint if v == 1 else v + 10 for v in edge) for edge in part) for part in (top, stalk)
            )
            assert SOLVER.grundy(first) == SOLVER.grundy(second)


def test_fusion_on_every_picture_of_four_vertices_and_six_edges():
    for edges in pictures(4, 6):
        assert value(edges) == SOLVER.grundy(edges)


def test_fusion_on_random_pictures_of_nine_edges():
    rng = Random(9)
    for _ in range(100):
        n = rng.randint(6, 9)
        edges = tuple((rng.randrange(1, v), v) for v in range(2, n + 1))
        edges += tuple((rng.randint(1, n), rng.randint(1, n)) for _ in range(10 - n))
        assert value(edges) == SOLVER.grundy(edges)


def test_a_ring_is_worth_the_parity_of_its_length():
    for n in range(1, 12):
        assert SOLVER.grundy((*path(n), (n, 1))) == n % 2


def test_exercise_a_fork_beside_a_stalk():
    fork = ((1, 2), (2, 3), (2, 4), (4, 5))
    stalk = ((1, 6), (6, 7))
    assert SOLVER.grundy(fork) == 4
    assert SOLVER.winning_moves(fork + stalk) == [((1, 2), (2, 3), *stalk)]


def test_exercise_two_tokens_need_more_than_won_or_lost():
    children = {"root": ["leaf", "v"], "v": ["child"], "leaf": [], "child": []}
    one = Solver(children.get)
    two = Solver(lambda p: [(to, p[1]) for to in children[p[0]]] + [(p[0], to) for to in children[p[1]]])
    assert (one.grundy("root"), one.grundy("v")) == (2, 1)
    assert not two.wins(("root", "root"))
    assert two.winning_moves(("root", "v")) == [("v", "v")]


def test_exercise_the_lower_picture_cannot_be_replaced():
    pictures = path(4), ((1, 2), (1, 3), (3, 4))
    assert [SOLVER.grundy(picture) for picture in pictures] == [3, 3]
    assert [SOLVER.grundy((*picture, (4, 5))) for picture in pictures] == [4, 2]


def test_exercise_a_triangle_above_and_below_an_edge():
    assert SOLVER.grundy(((1, 2), (2, 3), (3, 4), (4, 2))) == 2
    assert SOLVER.grundy(((1, 2), (2, 3), (3, 1), (3, 4))) == 0
