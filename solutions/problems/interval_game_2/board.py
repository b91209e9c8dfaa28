"""Interval Game 2 on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.interval_game_2.rules import Chosen, Intervals, moves
from solutions.problems.kit.boards import Board, spans
from solutions.problems.kit.play import Move, OutcomeGame

SHOWCASE = ((1, 2), (2, 3), (1, 3), (2, 5), (3, 5), (4, 6), (5, 7), (6, 8))


def draw(intervals: Intervals, chosen: Chosen) -> Board:
    usable = chosen.union(*moves(intervals, chosen))
    return spans(
        intervals,
        tokens=dict.fromkeys(sorted(chosen), "shared"),
        gone=[index for index in range(len(intervals)) if index not in usable],
    )


def describe(intervals: Intervals, before: Chosen, after: Chosen) -> Move:
    (index,) = after - before
    start, end = intervals[index]
    return Move(f"[{start}, {end})", [index])


def starts() -> Iterator[OutcomeGame[Chosen]]:
    for intervals in [
        SHOWCASE,
        ((1, 4), (3, 6), (5, 8)),
        ((1, 3), (2, 4), (5, 7), (6, 9)),
        tuple((start, start + 2) for start in range(1, 10)),
        ((1, 3), (2, 6), (3, 4), (4, 7), (5, 6), (6, 9), (7, 8), (8, 11), (9, 10), (1, 5)),
    ]:
        yield OutcomeGame(
            title=tr(f"{len(intervals)} intervals", f"区間 {len(intervals)} 個"),
            how=tr(
                "Pick an interval that overlaps none chosen before. Intervals may touch at their ends.",
                "これまでに選ばれた区間と重ならない区間を選びます。端が接するのはかまいません。",
            ),
            position=frozenset(),
            moves=partial(moves, intervals),
            draw=partial(draw, intervals),
            describe=partial(describe, intervals),
            case=intervals,
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Bob"),
        )
