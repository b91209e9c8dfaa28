"""ABS on the page. The score goes to the first player, in a move of its own if the second emptied the stack."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.abs_game.rules import Position, moves
from solutions.problems.kit.boards import Board, cards, stack
from solutions.problems.kit.play import Move, ScoreGame


def turns(now: Position) -> Iterator[tuple[int, Position]]:
    if now.first_to_move and not now.stack:
        yield abs(now.first - now.second), now._replace(first_to_move=False)
    for after in moves(now):
        ends = now.first_to_move and not after.stack
        yield abs(after.first - after.second) if ends else 0, after


def draw(whole: tuple[int, ...], now: Position) -> Board:
    """A card's id is the number of cards under it."""
    hands = cards([now.first, now.second], ids=["first", "second"], labels=[tr("First", "先手"), tr("Second", "後手")])
    return stack(cards(whole, ids=range(len(whole))[::-1], gone=range(len(now.stack), len(whole))), hands)


def describe(before: Position, after: Position) -> Move:
    if not before.stack:
        return Move(tr("Score the difference", "差を得点にする"), ["first"])
    taken = len(before.stack) - len(after.stack)
    card = before.stack[taken - 1]
    return Move(tr(f"Take {taken}, keep the {card}", f"{taken} 枚引いて {card} を持つ"), [len(after.stack)])


def starts() -> Iterator[ScoreGame[Position]]:
    for z, w, whole in [(3, 11, (9, 30, 1, 14, 4, 6)), (5, 6, (20, 2, 5)), (1, 8, (25, 3, 17, 12, 1, 15, 9))]:
        yield ScoreGame(
            title=f"Z = {z}, W = {w}: {', '.join(map(str, whole))}",
            how=tr(
                "The top of the stack is on the left. Pick the card to keep. The final difference is the first player's score.",
                "左端が山札の一番上です。手札にするカードを選びます。最後の手札の差が先手の得点になります。",
            ),
            position=Position(z, w, whole),
            moves=turns,
            draw=partial(draw, whole),
            describe=describe,
            case=(z, w, whole),
            expect=int,
        )
