"""Lucky 7 Battle on the page. A board's players alternate, so one whose digit is not next must pass."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.lucky_7_battle.rules import Rounds, choices, rounds_of

OTHER = {"T": "A", "A": "T"}


class Written(NamedTuple):
    done: int
    number: int
    mover: str


def turns(rounds: Rounds, now: Written) -> list[Written]:
    if now.done == len(rounds):
        return []
    if rounds[now.done][1] != now.mover:
        return [now._replace(mover=OTHER[now.mover])]
    return [Written(now.done + 1, number, OTHER[now.mover]) for number in choices(rounds, now.done, now.number)]


def draw(rounds: Rounds, now: Written) -> Board:
    text = str(now.number).zfill(now.done) if now.done else ""
    return grid(
        [[digit for digit, _ in rounds], [0] * len(rounds)],
        row_labels=["S", "0"],
        column_labels=[f"{i}{writer}" for i, (_, writer) in enumerate(rounds, 1)],
        cell=44,
        fills={(int(digit == "0"), i): "mark" for i, digit in enumerate(text)},
        gone=[(int(digit != "0"), i) for i, digit in enumerate(text)],
        caption=text.ljust(len(rounds), "?"),
    )


def describe(before: Written, after: Written) -> Move:
    if after.done == before.done:
        return Move(tr("Pass", "パス"))
    digit = after.number % 10
    return Move(tr(f"Write {digit}", f"{digit} を書く"), [(int(digit == 0), before.done)])


def start(offered: str, writers: str) -> OutcomeGame[Written]:
    rounds, first = rounds_of(offered, writers), writers[0]
    names = {"T": tr("Takahashi", "高橋君"), "A": tr("Aoki", "青木君")}
    return OutcomeGame(
        title=tr(f"{offered}, turns {writers}", f"{offered}、手番 {writers}"),
        how=tr(
            "Pick a digit in the next column, or pass if it is your opponent's. Takahashi (T) wants a multiple of 7.",
            "次の列の数字を選びます。相手の列ならパスします。7 の倍数になれば高橋君（T）の勝ちです。",
        ),
        position=Written(0, 0, first),
        moves=partial(turns, rounds),
        ending=lambda end: (end.number % 7 == 0) == (end.mover == "T"),
        draw=partial(draw, rounds),
        describe=describe,
        case=rounds,
        expect=lambda answer: answer[0] == first,
        sides=(names[first], names[OTHER[first]]),
    )


def starts() -> Iterator[OutcomeGame[Written]]:
    for offered, writers in [("3413", "TTAT"), ("213", "TAT"), ("3213", "AATT"), ("52164", "ATATT")]:
        yield start(offered, writers)
