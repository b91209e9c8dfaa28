from solutions.problems.keep_graph_disconnected.rules import SOLVER, Graph, all_graphs, moves, pairs, tiny


def sides(graph):
    return len(graph.component(1)), len(graph.component(graph.n))


def parities(graph):
    return tuple(size % 2 for size in sides(graph))


def test_the_moves_are_the_new_edges_that_keep_the_ends_apart():
    for graph in tiny():
        new = [edge for edge in pairs(range(1, graph.n + 1)) if edge not in graph.edges]
        larger = {Graph(graph.n, tuple(sorted((*graph.edges, edge)))) for edge in new}
        assert set(moves(graph)) == set(filter(Graph.is_apart, larger))


def test_the_counts_of_the_proof_on_a_sample_of_the_graphs_with_six_vertices():
    for graph in list(all_graphs(6, most_edges=10))[::11]:
        (p, q), options = sides(graph), list(moves(graph))
        assert len(options) == 15 - len(graph.edges) - p * q
        if p % 2 == q % 2:
            assert sum(parities(after) != parities(graph) for after in options) % 2 == 0
            assert SOLVER.wins(graph) == (len(options) % 2 == 1)
        else:
            assert SOLVER.wins(graph)


def test_the_traced_game():
    edges = ((1, 2), (4, 5))
    to_first, to_last = (Graph(6, tuple(sorted((*edges, edge)))) for edge in [(1, 3), (3, 6)])
    assert [len(list(moves(graph))) for graph in (to_first, to_last)] == [9, 8]
    assert SOLVER.wins(to_first)
    assert not SOLVER.wins(to_last)
