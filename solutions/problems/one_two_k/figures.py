from solutions.games.cells import label
from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.one_two_k.rules import SOLVER, moves


def ring() -> Figure:
    k = 9
    wins = {r: SOLVER.wins((r, k)) for r in range(k + 1)}
    return graph(
        wins,
        [(0, n % (k + 1)) for n, _ in moves((k + 1, k))],
        marks={r: label(won) for r, won in wins.items()},
        fills={r: "win" if won else "lose" for r, won in wins.items()},
    )
