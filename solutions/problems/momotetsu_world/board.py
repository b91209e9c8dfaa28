"""Game in Momotetsu World on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.generators import Grid
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.momotetsu_world.rules import Standing, turns

GRIDS = [
    ("+--+", "+-+-", "+-++"),
    ("-+-", "--+"),
    ("++-+", "-+--", "+--+", "-++-"),
    ("-+-+-+", "++--+-", "-+++--", "+--+-+", "-+--++"),
]
RESULTS = {"Takahashi": Outcome.WIN, "Aoki": Outcome.LOSS, "Draw": Outcome.DRAW}


def draw(marks: Grid, now: Standing) -> Board:
    first, second = (now.opponent, now.mover) if sum(now.cell) % 2 else (now.mover, now.opponent)
    scores = tr(f"First {first}, Second {second}", f"先手 {first} 点、後手 {second} 点").replace("-", "−")
    return grid([row.replace("-", "−") for row in marks], tokens={now.cell: "shared"}, caption=scores)


def describe(before: Standing, after: Standing) -> Move:
    return Move(tr("Down", "下へ") if after.cell[0] > before.cell[0] else tr("Right", "右へ"), [after.cell])


def starts() -> Iterator[OutcomeGame[Standing]]:
    for marks in GRIDS:
        yield OutcomeGame(
            title=f"{len(marks)} × {len(marks[0])}",
            how=tr(
                "Pick the cell to the right of the token or below it. You gain a point on + and lose one on −.",
                "駒の右か下のマスを選びます。+ なら 1 点増え、− なら 1 点減ります。",
            ),
            position=Standing(),
            moves=partial(turns, marks),
            ending=Standing.result,
            draw=partial(draw, marks),
            describe=describe,
            case=marks,
            expect=RESULTS.__getitem__,
        )
