"""Berzerk on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.berzerk.rules import Position, Ring, moves
from solutions.problems.kit.boards import Board, graph
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.play import Move, OutcomeGame

NAMES = ("Rick", "Morty")
RESULTS = {"Win": Outcome.WIN, "Lose": Outcome.LOSS, "Loop": Outcome.DRAW}


def draw(ring: Ring, position: Position) -> Board:
    cells = range(1, ring.n + 1)
    return graph(
        cells,
        [(cell, cell % ring.n + 1) for cell in cells],
        tokens={position[0]: "shared"},
        fills={1: "mark"},
        caption=f"Rick: {listed(ring.rick)} / Morty: {listed(ring.morty)}",
    )


def describe(n: int, before: Position, after: Position) -> Move:
    step = (after[0] - before[0]) % n
    return Move(tr(f"Advance {step}, to {after[0]}", f"{step} マス進めて {after[0]} へ"), [after[0]])


def start(ring: Ring, cell: int, player: int) -> OutcomeGame[Position]:
    return OutcomeGame(
        title=tr(
            f"n = {ring.n}, {NAMES[player]} from cell {cell}", f"n = {ring.n}、マス {cell} から {NAMES[player]} が先手"
        ),
        how=tr(
            "Pick the cell to land on, with one of your own steps. Whoever lands on cell 1 wins.",
            "自分の歩数で進める先のマスを選びます。マス 1 にちょうど止めた方の勝ちです。",
        ),
        position=(cell, player),
        moves=partial(moves, ring),
        draw=partial(draw, ring),
        describe=partial(describe, ring.n),
        case=ring,
        expect=lambda answer: RESULTS[answer.splitlines()[player].split()[cell - 2]],
        sides=(NAMES[player], NAMES[1 - player]),
    )


def starts() -> Iterator[OutcomeGame[Position]]:
    yield start(Ring(7, (1, 2), (2, 3)), cell=2, player=0)
    yield start(Ring(5, (1, 4), (1,)), cell=4, player=0)
    yield start(Ring(8, (2, 3), (1, 5)), cell=3, player=1)
