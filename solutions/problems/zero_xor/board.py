"""Zero XOR on the page. The numbers all differ, so a number is its own id."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.spread import nim_sum
from solutions.problems.zero_xor.rules import Numbers, moves


def draw(whole: Numbers, left: Numbers) -> Board:
    return cards(
        whole,
        ids=whole,
        labels=[f"{number:04b}" for number in whole],
        gone=set(whole) - set(left),
        caption=f"xor = {nim_sum(left)} ({nim_sum(left):04b})",
    )


def describe(before: Numbers, after: Numbers) -> Move:
    (number,) = set(before) - set(after)
    return Move(tr(f"Take {number}", f"{number} を取る"), [number])


def starts() -> Iterator[OutcomeGame[Numbers]]:
    for numbers in [(1, 2, 4, 6, 9), (1, 2, 4, 8), (2, 3, 5, 7, 9, 11), (1, 2, 3, 4, 5, 8, 14)]:
        yield OutcomeGame(
            title=", ".join(map(str, numbers)),
            how=tr(
                "Pick a number to take it. Whoever makes the xor 0 wins.",
                "取る数を選びます。残りの xor を 0 にした方の勝ちです。",
            ),
            position=numbers,
            moves=moves,
            draw=partial(draw, numbers),
            describe=describe,
            case=numbers,
            expect=lambda answer: answer == "Win",
        )
