"""The figures of the chapter on matchings."""

from collections.abc import Mapping
from string import ascii_lowercase

from solutions.examples.matching import Square, knight_graph, matching
from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, graph, grid


def lettered(height: int, width: int, pair_of: Mapping[Square, int]) -> Board:
    """The two squares of a pair share a letter, and a square without a partner is ringed."""
    rows = [[ascii_lowercase[pair_of[r, c]] if (r, c) in pair_of else "." for c in range(width)] for r in range(height)]
    alone = [(r, c) for r in range(height) for c in range(width) if (r, c) not in pair_of]
    return grid(rows, cell=44, highlight=alone)


def knight_pairs() -> Board:
    jumps = knight_graph(3, 5)
    owner = matching({square: jumps[square] for square in jumps if sum(square) % 2 == 1})
    pairs = sorted(map(sorted, owner.items()))
    return lettered(3, 5, {square: index for index, pair in enumerate(pairs) for square in pair})


def flip() -> Board:
    """An augmenting path, and below it the same path with its edges swapped."""
    places = {(row, i): (0.8 * i, 0.8 * row) for row in (0, 1) for i in range(6)}
    edges = [((row, i), (row, i + 1)) for row in (0, 1) for i in range(5)]
    chosen: dict[object, Colour] = {(u, v): "first" for u, v in edges if sum(u) % 2 == 1}
    return graph(
        places,
        edges,
        places=places,
        directed=False,
        labels={(row, i): i + 1 for row, i in places},
        fills=chosen,
        highlight=[(0, 0), (0, 5)],
        description=tr(
            "A path of six vertices. First 2–3 and 4–5 are matched; after the swap, 1–2, 3–4 and 5–6 are.",
            "6 頂点のパス。はじめは 2–3 と 4–5 がペアで、入れ替えると 1–2、3–4、5–6 がペアになります。",
        ),
    )
