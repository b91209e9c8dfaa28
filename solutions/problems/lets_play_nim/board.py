"""Let's Play Nim on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards, piles, stack
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.lets_play_nim.rules import Coins, Position, moves, opening


def draw(full: Coins, position: Position) -> Board:
    bags, dishes = position
    numbers = range(1, len(full) + 1)
    return stack(
        cards(
            full,
            ids=[("bag", i) for i in range(len(full))],
            labels=[tr(f"bag {i}", f"袋 {i}") for i in numbers],
            gone=[("bag", i) for i in changed(full, bags)],
        ),
        piles(dishes, labels=[tr(f"dish {i}", f"皿 {i}") for i in numbers], room=sum(full)),
    )


def describe(before: Position, after: Position) -> Move:
    (dish,) = changed(before[1], after[1])
    for bag in changed(before[0], after[0]):
        return Move(tr(f"Bag {bag + 1} onto dish {dish + 1}", f"袋 {bag + 1} を皿 {dish + 1} へ"), [("bag", bag), dish])
    left = after[1][dish]
    taken = before[1][dish] - left
    return Move(tr(f"Take {taken} from dish {dish + 1}", f"皿 {dish + 1} から {taken} 枚取る"), [(dish, left)])


def starts() -> Iterator[OutcomeGame[Position]]:
    for bags in [(2, 4), (3, 3), (1, 2, 3)]:
        yield OutcomeGame(
            title=", ".join(map(str, bags)),
            how=tr(
                "Pick a bag and a dish. Once the bags are empty, pick a coin to take it and all those above it.",
                "袋と皿を選びます。袋がすべて空になったら、コインを選ぶと、それと上にあるコインをすべて取ります。",
            ),
            position=opening(bags),
            moves=moves,
            draw=partial(draw, bags),
            describe=describe,
            case=bags,
            expect=lambda answer: answer == "First",
        )
