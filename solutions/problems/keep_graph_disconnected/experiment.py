from solutions.games import Rows, show
from solutions.games.cells import label
from solutions.problems.keep_graph_disconnected.rules import SOLVER, all_graphs

results: dict[tuple[int, int, int, int], set[str]] = {}
for n in (5, 6):
    for graph in all_graphs(n, most_edges=4):
        p, q = sorted(len(graph.component(end)) % 2 for end in (1, n))
        missing = n * (n - 1) // 2 - len(graph.edges)
        results.setdefault((n, p, q, missing % 2), set()).add(label(SOLVER.wins(graph)))

rows = [
    (n, (p, q), *("/".join(sorted(results.get((n, p, q, parity), "–"))) for parity in (0, 1)))
    for n, p, q in sorted({key[:3] for key in results})
]
show(Rows(["N", "(p, q) mod 2", "E ≡ 0", "E ≡ 1"], rows))
