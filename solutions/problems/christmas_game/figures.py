from solutions.games import Rows
from solutions.games.language import tr
from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.spread import nim_sum
from solutions.problems.kit.trees import path

PILES = {1: 2, 2: 0, 3: 1}


def table(seen_from: int, vertices: range) -> tuple[int, ...]:
    """From the definition, for example 1."""
    distance = distances_from(seen_from, path(3))
    return tuple(nim_sum(PILES[v] for v in vertices if (distance[v] + j) % 2) for j in range(2))


def tables() -> Rows:
    header = ["v", tr("Subtree", "部分木"), tr("Outside", "外側"), tr("Whole tree", "木全体")]
    rows = [
        (v, table(v, range(v, 4)), table(v - 1, range(1, v)) if v > 1 else "", table(v, range(1, 4))) for v in PILES
    ]
    return Rows(header, rows)
