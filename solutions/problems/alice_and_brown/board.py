"""Alice&Brown on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.alice_and_brown.rules import Piles, moves
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import Move, OutcomeGame

NAMES = "XY"


def describe(before: Piles, after: Piles) -> Move:
    source = 0 if after[0] < before[0] else 1
    taken, name, other = before[source] - after[source], NAMES[source], NAMES[1 - source]
    label = tr(f"{name} −{taken}, {other} +{taken // 2}", f"{name} −{taken}、{other} +{taken // 2}")
    return Move(label, [(source, after[source])])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for x, y in [(9, 4), (3, 1), (6, 6), (12, 1), (7, 8), (10, 8)]:
        yield OutcomeGame(
            title=f"X = {x}, Y = {y}",
            how=tr(
                "Pick a stone to take it with those above it and to its right, an even number in all. The other pile gains half as many.",
                "石を選ぶと、その上や右の列にある石と合わせて偶数個を取ります。もう一方の山には、その半分の個数が加わります。",
            ),
            position=(x, y),
            moves=moves,
            draw=partial(piles, labels=NAMES, room=max(x + y // 2, y + x // 2), tall=5),
            describe=describe,
            case=(x, y),
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Brown"),
        )
