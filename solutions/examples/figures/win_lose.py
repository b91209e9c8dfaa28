"""The figures of the chapter on winning and losing positions."""

from solutions.examples.win_lose import ROADS, roads
from solutions.games import Rows, Solver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.kit.boards import graph
from solutions.problems.kit.solved import solved_graph

PLACES = {
    "A": (0, 0.8),
    "B": (0.8, 0),
    "C": (0.8, 1.6),
    "D": (1.7, 0.8),
    "E": (2.6, 0),
    "F": (2.6, 1.6),
    "G": (3.6, 1.6),
}


def road_map() -> Figure:
    return graph(ROADS, [(town, to) for town in ROADS for to in roads(town)], places=PLACES, tokens={"A": "shared"})


def backwards() -> Rows:
    wins = Solver(roads).wins
    rows = []
    for town in reversed(ROADS):
        ahead = tr(", ", "、").join(to if wins(to) else f"{to}*" for to in roads(town))
        rows.append(
            [town, ahead or tr("nowhere", "なし"), tr("winning", "勝ち") if wins(town) else tr("losing", "負け")]
        )
    return Rows([tr("Town", "町"), tr("Its roads lead to", "行き先"), tr("So it is", "結果")], rows)


def solved_map() -> Figure:
    return solved_graph(PLACES, roads, {town: town for town in ROADS})
