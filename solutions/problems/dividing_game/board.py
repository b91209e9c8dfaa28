"""Dividing Game on the page. Each number is a row of its divisors, with a token on the current one."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.dividing_game.rules import Numbers, moves, smaller_divisors
from solutions.problems.kit.boards import Board, cards, stack
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw_row(row: int, first: int, now: int) -> Board:
    faces = [first, *reversed(smaller_divisors(first))]
    return cards(
        faces,
        ids=[(row, face) for face in faces],
        per_row=len(faces),
        tokens={(row, now): "shared"},
        gone=[(row, face) for face in faces if now % face],
        description=tr(f"Row {row + 1} is at {now}.", f"{row + 1} 行目の数は {now} です。"),
    )


def draw(start: Numbers, numbers: Numbers) -> Board:
    return stack(*map(draw_row, range(len(start)), start, numbers))


def describe(before: Numbers, after: Numbers) -> Move:
    (row,) = changed(before, after)
    step = f"{before[row]} → {after[row]}"
    return Move(tr(f"Row {row + 1}: {step}", f"{row + 1} 行目：{step}"), [(row, after[row])])


def starts() -> Iterator[OutcomeGame[Numbers]]:
    for numbers in [(24, 10, 7), (6, 5), (10, 21), (30, 9, 5), (16, 18, 15, 3)]:
        yield OutcomeGame(
            title=", ".join(map(str, numbers)),
            how=tr(
                "Each row has a token on its current number. Pick a divisor to replace it with.",
                "各行で、駒のある数が現在の値です。置き換える先の約数を選びます。",
            ),
            position=numbers,
            moves=moves,
            draw=partial(draw, numbers),
            describe=describe,
            case=numbers,
            expect=lambda answer: answer == "Anna",
            sides=("Anna", "Bruno"),
        )
