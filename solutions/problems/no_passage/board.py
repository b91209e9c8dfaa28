"""No Passage on the page, from one cell. Takahashi is first, so each start begins after a best ban of Aoki's."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import CostGame, Move
from solutions.problems.no_passage.rules import DIRECTIONS, Case, Cell, Position, moves, rounds_needed, step


def game(case: Case, start: Cell, first_ban: str) -> CostGame[Position]:
    height, width, goals = case

    def draw(position: Position) -> Board:
        (row, column), banned = position
        return grid(
            [["G" if (r + 1, c + 1) in goals else "." for c in range(width)] for r in range(height)],
            tokens={(row - 1, column - 1): "shared"},
            fills={(r - 1, c - 1): "mark" for r, c in goals},
            caption=tr(f"Banned: {banned or '–'}", f"禁止：{banned or '–'}"),
        )

    def describe(before: Position, after: Position) -> Iterator[Move]:
        cell, banned = before
        for way in DIRECTIONS:
            row, column = to = step(case, cell, way)
            if banned and way != banned and to == after[0]:
                yield Move(tr(f"Step {way}", f"{way} へ進む"), [(row - 1, column - 1)])
            elif way == after[1]:
                yield Move(tr(f"Ban {way}", f"{way} を禁止する"), [(row - 1, column - 1)])

    return CostGame(
        title=tr(f"{height} × {width}, from {start}", f"{height} × {width}、{start} から"),
        how=tr(
            "Goals are marked G, and Aoki has made his first ban. Pick a cell next to the piece: Takahashi steps there, Aoki bans it.",
            "G がゴールで、青木君の最初の禁止は済んでいます。駒の隣のマスを選ぶと、高橋君ならそこへ進み、青木君ならその方向を禁止します。",
        ),
        sides=(tr("Takahashi", "高橋君"), tr("Aoki", "青木君")),
        position=(start, first_ban),
        moves=partial(moves, case),
        draw=draw,
        describe=describe,
        case=case,
        # The output is a sum over all cells, so take this cell's term from the brute force.
        expect=lambda _: rounds_needed(case)[start],
    )


def starts() -> Iterator[CostGame[Position]]:
    yield game((4, 5, ((1, 1), (1, 3), (2, 2), (3, 4), (4, 5))), (4, 2), "↑")
    yield game((3, 3, ((1, 1), (2, 2), (3, 3))), (1, 3), "←")
    yield game((5, 5, ((1, 1), (1, 3), (1, 5), (3, 5), (5, 1))), (4, 4), "↑")
