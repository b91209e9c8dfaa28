"""Sum of Switches on the page. The cards of a start all differ, so a card is its own id."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards, stack
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.switches.rules import Cards, Position, moves

DECKS = [
    ((-2, -4), (2, -2), (5, -1)),
    ((4, 0), (-1, -1)),
    ((3, -1), (0, -4), (1, 0), (0, 0)),
    ((5, 3), (2, -4), (-1, -5), (1, 0), (0, -1)),
]


def describe(before: Position, after: Position) -> Move:
    for a, b in set(before.cards) - set(after.cards):
        return Move(tr(f"Use ({a}, {b})", f"({a}, {b}) を使う"), [(a, b)])
    return Move(tr(f"Step X to {after.score}", f"X を {after.score} にする"), ["pile"])


def game(deck: Cards, left_starts: bool) -> OutcomeGame[Position]:
    def draw(position: Position) -> Board:
        faces = [(f"L {a:+}", f"R {b:+}") for a, b in deck]
        table = cards(faces, ids=deck, gone=set(deck) - set(position.cards))
        return stack(table, cards([f"X = {position.score}"], ids=["pile"], fills={"pile": "mark"}))

    starter, other = ("Left", "Right") if left_starts else ("Right", "Left")
    return OutcomeGame(
        title=tr(f"{len(deck)} cards, {starter} starts", f"{len(deck)} 枚、{starter} が先手"),
        how=tr(
            "Pick a card to add your number to X. Or pick X to step it towards 0: Left if X > 0, Right if X < 0.",
            "カードを選ぶと、自分の側の数を X に足します。X が正なら Left が、負なら Right が、"
            "X を選んで 0 に 1 だけ近づけることもできます。",
        ),
        sides=(starter, other),
        position=Position(deck, 0, left_starts),
        moves=moves,
        draw=draw,
        describe=describe,
        case=deck,
        expect=lambda answer: answer.splitlines()[not left_starts].startswith(starter),
    )


def starts() -> Iterator[OutcomeGame[Position]]:
    return (game(deck, left_starts) for deck in DECKS for left_starts in (True, False))
