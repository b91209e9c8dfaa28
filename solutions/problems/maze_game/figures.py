from collections.abc import Iterable

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.boards.board import listed
from solutions.problems.maze_game.rules import Cell, beside, opening, winning_cells

MAZE = ("#.##.#", "......", "#.##.#")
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
    """A largest layout, its holes and the winning cells."""
    dominoes = max(layouts(opening(MAZE)[1]), key=len)
    partner = dict(dominoes) | {other: one for one, other in dominoes}
    holes = sorted(opening(MAZE)[1] - partner.keys())
    stars = winning_cells(MAZE)
    rows = [["★" if (r, c) in stars else sign for c, sign in enumerate(row)] for r, row in enumerate(MAZE)]
    return lay(grid(rows, cell=46, fills=dict.fromkeys(stars, "mark"), highlight=holes), dominoes)


def slides() -> Board:
    """A corridor, once in each row, as its hole slides from one end to the other."""
    length = 5
    holes = list(enumerate(range(0, length, 2)))
    dominoes: list[Domino] = []
    for row, hole in holes:
        covered = [(row, column) for column in range(length) if column != hole]
        dominoes += zip(covered[::2], covered[1::2], strict=True)
    return lay(grid(["." * length] * len(holes), cell=46, highlight=holes), dominoes)
