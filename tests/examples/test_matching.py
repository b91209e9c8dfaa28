from functools import cache
from itertools import combinations, product
from random import Random

from solutions.examples.matching import knight_graph, matching, mover_wins, private_pairs, search
from solutions.examples.mirroring import full_lines
from solutions.games import Solver


def all_graphs(n):
    pairs = list(combinations(range(n), 2))
    return (edges for m in range(len(pairs) + 1) for edges in combinations(pairs, m))


def adjacency(n, edges):
    return {v: [a + b - v for a, b in edges if v in (a, b)] for v in range(n)}


def matchings(edges):
    found = [()]
    for edge in edges:
        found += [(*chosen, edge) for chosen in found if not set(edge) & set(sum(chosen, ()))]
    return found


def test_geography_theorem_on_every_graph_of_up_to_five_vertices():
    for n in (4, 5):
        for edges in all_graphs(n):
            found = matchings(edges)
            most = max(map(len, found))
            wins = [search(adjacency(n, edges), v) for v in range(n)]
            assert wins == [all(v in sum(m, ()) for m in found if len(m) == most) for v in range(n)]
            assert all(wins) == (2 * most == n)


def augments(graph, partner, trail):
    return any(
        to not in partner or augments(graph, partner, (*trail, to, partner[to]))
        for to in graph[trail[-1]]
        if to not in trail
    )


def test_berge():
    for edges in all_graphs(5):
        found, graph = matchings(edges), adjacency(5, edges)
        for chosen in found:
            partner = dict(chosen) | {b: a for a, b in chosen}
            has_path = any(augments(graph, partner, (v,)) for v in graph if v not in partner)
            assert has_path == (len(chosen) < max(map(len, found)))


def test_the_code_agrees_with_search_on_knight_boards():
    for size in (2, 5), (3, 3), (3, 4), (3, 5), (4, 4), (3, 6):
        jumps = knight_graph(*size)
        assert all(mover_wins(jumps, square) == search(jumps, square) for square in jumps)
    jumps = knight_graph(3, 4)
    assert len(matching({square: jumps[square] for square in jumps if sum(square) % 2})) == 6


def test_exercise_paths():
    for n in range(1, 10):
        graph = adjacency(n, [(v, v + 1) for v in range(n - 1)])
        assert all(search(graph, v) == (n % 2 == 0 or (v + 1) % 2 == 0) for v in graph)


def test_where_the_theorem_stops():
    assert not search({1: [], 2: [1]}, 1)
    triangle = frozenset(combinations(range(3), 2))
    assert not search(adjacency(3, triangle), 0)
    unused_edges = Solver(lambda p: [(sum(edge) - p[0], p[1] - {edge}) for edge in p[1] if p[0] in edge])
    assert unused_edges.wins((0, triangle))


def completes_a_line(cells, lines):
    @cache
    def wins(mine, free):
        if any(mine.issuperset(line) for line in lines):
            return True
        return any(
            all(wins(mine | {a}, free - {a, b}) for b in free - {a} or [a])  # the last cell gets no reply
            for a in free
        )

    return wins(frozenset(), frozenset(cells))


def test_pairs_block_every_line():
    rng, seen = Random(0), set()
    for _ in range(100):
        lines = [rng.sample(range(6), rng.randint(2, 3)) for _ in range(3)]
        seen.add((private_pairs(lines) is not None, completes_a_line(range(6), lines)))
    assert seen == {(True, False), (False, True), (False, False)}


def test_five_by_five_has_a_pair_in_every_line():
    lines = full_lines(5)
    owner = private_pairs(lines)
    assert len(lines) == 12
    assert owner.keys() < set(product(range(5), repeat=2))
    assert all(sum(owner.get(cell) == index for cell in line) == 2 for index, line in enumerate(lines))


def test_exercise_the_three_by_three_board():
    jumps = knight_graph(3, 3)
    assert [square for square in jumps if not search(jumps, square)] == [(1, 1)]


def test_exercise_a_new_vertex_on_a_path():
    path = [(1, 2), (2, 3), (3, 4), (4, 5)]
    assert max(matchings([*path, (3, 6)]), key=len) == ((1, 2), (4, 5), (3, 6))
    assert max(map(len, matchings([*path, (2, 6)]))) == 2


def test_exercise_lines_may_share_a_pair():
    lines = [(1, 2, 3), (1, 2, 4), (1, 2, 5)]
    assert private_pairs(lines) is None
    assert not completes_a_line(range(1, 6), lines)
