"""Four copies of a card, played without a tax. With these cards, the score is exactly four means."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, ScoreGame, changed
from solutions.problems.two_level_cards.rules import Card, Position, kept, moves


def written(card: Card) -> str:
    return " ".join(map(str, card))


def draw(position: Position) -> Board:
    table, _ = position
    faces = [(written(kept(card, True)), written(kept(card, False))) if len(card) > 1 else card for card in table]
    return cards(faces, labels=range(1, 5), fills={i: "mark" for i, card in enumerate(table) if len(card) == 1})


def describe(before: Position, after: Position) -> Move:
    (i,) = changed(before[0], after[0])
    half = written(after[0][i])
    return Move(tr(f"Card {i + 1}: keep {half}", f"カード {i + 1}：{half} を残す"), [i])


def starts() -> Iterator[ScoreGame[Position]]:
    for card in [(9, 3, -1, -5), (20, 4, 0, 0)]:
        yield ScoreGame(
            title=f"4 × ({written(card)})",
            how=tr(
                "Four copies of a card, with no tax. Pick a card: Left keeps its upper line, and Right its lower line.",
                "同じカード 4 枚を、税なしで対戦します。カードを選ぶと、Left は上の行を、Right は下の行を残します。",
            ),
            sides=("Left", "Right"),
            position=((card,) * 4, True),
            moves=moves,
            draw=draw,
            describe=describe,
            case=card,
            expect=lambda answer: int(answer.split()[0]),
        )
