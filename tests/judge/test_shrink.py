"""The shrinker on each shape of case, with small problems made for the purpose."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from solutions.judge.shrink import shrink
from solutions.judge.simplify import fewer_parts
from solutions.problems import Problem, load
from solutions.problems.kit.generators import random_grid, random_list
from solutions.problems.kit.trees import random_tree, read_tree
from solutions.problems.kit.writing import lines
from solutions.problems.model.constraints import Constraint
from solutions.problems.model.spec import Text


def made_up(constraints, read, write):
    real = load("harlequin")
    spec = replace(
        real.spec, constraints=tuple(map(Constraint.parse, constraints)), conditions={"tree": Text("a tree", "木")}
    )
    problem = Problem("made_up", real.folder, spec)
    vars(problem)["rules"] = SimpleNamespace(read=read, write=write)
    return problem


def smallest(problem, case, fails):
    def checked(cases):
        assert problem.read(problem.write(cases)) == cases
        return fails(*cases)

    assert checked([case])
    (found,) = shrink(problem, [case], checked, seconds=600)
    return found


class Target(NamedTuple):
    n: int
    x: int
    edges: tuple


def read_target(reader):
    n = reader.integer("n")
    return Target(n, reader.integer("x"), read_tree(reader, n))


def degrees(edges):
    return Counter(vertex for edge in edges for vertex in edge)


def test_tree():
    problem = made_up(
        ["2 <= n <= 999", "1 <= u, v <= n"],
        lambda reader: read_tree(reader, reader.integer("n")),
        lambda edges: lines(len(edges) + 1, *edges),
    )
    found = smallest(problem, random_tree(Random(1), 500), lambda edges: max(degrees(edges).values()) >= 3)
    assert sorted(map(sorted, found)) == [[1, 2], [1, 3], [1, 4]]


def test_tree_with_its_size_and_a_marked_vertex():
    problem = made_up(["1 <= n <= 999", "1 <= u, v, x <= n"], read_target, lambda t: lines((t.n, t.x), *t.edges))
    edges = random_tree(Random(2), 200)
    x = max(vertex for vertex, degree in degrees(edges).items() if degree >= 2)
    assert smallest(problem, Target(200, x, edges), lambda tree: degrees(tree.edges)[tree.x] >= 2).n == 3


def test_grid():
    def read(reader):
        height, width = reader.integer("H"), reader.integer("W")
        return tuple(reader.word("row", "#.", width) for _ in range(height))

    problem = made_up(["1 <= H, W <= 99"], read, lambda grid: lines((len(grid), len(grid[0])), *grid))
    assert smallest(problem, random_grid(Random(3), 30, 40, "#."), lambda grid: ".#." in "/".join(grid)) == (".#.",)


def test_square_grid():
    def read(reader):
        size = reader.integer("N")
        return tuple(reader.word("row", ".BW", size) for _ in range(size))

    problem = made_up(["1 <= N <= 8"], read, lambda grid: lines(len(grid), *grid))
    assert len(smallest(problem, random_grid(Random(4), 8, 8, ".BW"), lambda grid: "W" in "".join(grid))) == 1


def test_lists_side_by_side():
    def read(reader):
        count = reader.integer("N")
        return reader.integers("W", count), reader.integers("B", count)

    problem = made_up(["1 <= N <= 999", "0 <= W, B <= 50"], read, lambda piles: lines(len(piles[0]), *piles))
    piles = random_list(Random(5), 300, 0, 50), random_list(Random(6), 300, 0, 50)
    assert smallest(problem, piles, lambda piles: any(w > b > 6 for w, b in zip(*piles, strict=True))) == ((8,), (7,))


def test_string():
    problem = made_up(["3 <= |s| <= 999"], lambda reader: reader.word("s", "abcdefxyz"), lines)
    assert smallest(problem, "xzyzyzzyxzyx", lambda word: word[0] == word[-1] != word[1]) == "aba"


def test_equal_numbers_and_negative_ones():
    cards = ((10**18, -(10**17)), (123456789, 123456789), (-5, -(10**18)))
    found = smallest(load("switches"), cards, lambda cards: any(a == b > 9 for a, b in cards) and cards[-1][1] < -2)
    assert found == ((10, 10), (0, -3))


def test_a_largest_input_is_first_cut_to_a_small_part():
    """Each proposal of half the size would take much of the time that there is."""
    tree = random_tree(Random(7), 3201)
    first, second = islice(fewer_parts(tree), 2)
    assert first == tree[:100]
    assert sorted(degrees(second)) == list(range(1, 102))


def test_no_time_means_no_change():
    assert shrink(load("harlequin"), [(5, 5)], lambda cases: True, seconds=0) == [(5, 5)]
