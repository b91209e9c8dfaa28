"""Stair Game on the page."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, Look, piles
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.stair_game.rules import Stairs, moves


def draw(stairs: Stairs, room: int, **look: Unpack[Look]) -> Board:
    labels = [tr(f"stair {k}", f"{k} 段目") for k in range(1, len(stairs) + 1)]
    return piles(stairs, labels=labels, stairs=True, room=room, tall=7, **look)


def describe(before: Stairs, after: Stairs) -> Move:
    _, source = changed(before, after)
    count = before[source] - after[source]
    label = tr(f"Move {count} from stair {source + 1}", f"{source + 1} 段目から {count} 個下ろす")
    return Move(label, [(source, after[source])])


def starts() -> Iterator[OutcomeGame[Stairs]]:
    for stairs in [(0, 1, 2, 3), (0, 2, 3), (0, 2, 1, 2), (0, 1, 1, 2, 1), (0, 1, 0, 2, 0, 1)]:
        yield OutcomeGame(
            title=", ".join(map(str, stairs)),
            how=tr(
                "Pick a token to move it, and all those above it, one stair down. Tokens on stair 1 stay there.",
                "駒を選ぶと、その駒と上にある駒を 1 段下ろします。1 段目の駒は動かせません。",
            ),
            position=stairs,
            moves=moves,
            draw=partial(draw, room=sum(stairs), fills={0: "shade"}),
            describe=describe,
            case=stairs,
            expect=lambda answer: answer == "first",
        )
