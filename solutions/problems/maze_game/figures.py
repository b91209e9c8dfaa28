from collections.abc import Iterable

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.generators import Grid
from solutions.problems.maze_game.rules import Cell, beside, opening, winning_cells
from solutions.problems.maze_game.solution import NONE, slide

MAZE = ("#.##.#", "......", "#.##.#")
BRANCHED = (".....", "#.###", "#...#")
Domino = tuple[Cell, Cell]


def layouts(cells: frozenset[Cell]) -> list[list[Domino]]:
    """Every way to lay dominoes on some of the cells."""
    if not cells:
        return [[]]
    first = min(cells)
    found = [
        [(first, other), *rest] for other in beside(first) if other in cells for rest in layouts(cells - {first, other})
    ]
    return found + layouts(cells - {first})


def lay(board: Board, dominoes: Iterable[Domino]) -> Board:
    names = []
    for one, other in dominoes:
        (left, top), (right, bottom) = board[one].centre, board[other].centre
        board.rect(
            (left - 14, top - 14), right - left + 28, bottom - top + 28, stroke="first", stroke_width=3, radius=9
        )
        names.append(f"{board[one].name} – {board[other].name}")
    board.description += tr(f" Dominoes: {listed(names)}.", f"ドミノ：{listed(names)}。")
    return board


def sliding() -> Board:
    """A maximum matching, its unmatched cells and the winning cells."""
    return starred(MAZE, max(layouts(opening(MAZE)[1]), key=len), set(winning_cells(MAZE)))


def slides() -> Board:
    """A corridor, once in each row, as its hole slides from one end to the other."""
    length = 5
    holes = list(enumerate(range(0, length, 2)))
    dominoes: list[Domino] = []
    for row, hole in holes:
        covered = [(row, column) for column in range(length) if column != hole]
        dominoes += zip(covered[::2], covered[1::2], strict=True)
    return lay(grid(["." * length] * len(holes), cell=46, highlight=holes), dominoes)


def progress(maze: Grid, turns: int | None = None) -> tuple[list[Domino], set[Cell]]:
    """The solution's dominoes and marks, once so many open cells have had their turn."""
    cells = sorted(opening(maze)[1])
    neighbours = {i: [cells.index(near) for near in beside(cell) if near in cells] for i, cell in enumerate(cells)}
    partner = [NONE] * len(cells)
    marked: set[int] = set()
    for i in range(len(cells))[:turns]:
        if partner[i] == NONE:
            slide(i, neighbours, partner, marked)
    return [(cells[i], cells[j]) for i, j in enumerate(partner) if i < j], {cells[i] for i in marked}


def starred(maze: Grid, dominoes: list[Domino], stars: set[Cell]) -> Board:
    """The stars that no domino covers are ringed."""
    rows = [["★" if (r, c) in stars else sign for c, sign in enumerate(row)] for r, row in enumerate(maze)]
    unmatched = sorted(stars.difference(*dominoes))
    return lay(grid(rows, cell=46, fills=dict.fromkeys(stars, "mark"), highlight=unmatched), dominoes)


def frozen() -> Board:
    """The solution, just after the top row."""
    return starred(BRANCHED, *progress(BRANCHED, turns=len(BRANCHED[0])))


def finished() -> Board:
    return starred(BRANCHED, *progress(BRANCHED))
