"""Exchange Game on the page. The numbers of a start are 1, 2, 3, ..., so each card has a column of its own."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.exchange_game.rules import Position, moves
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.play import Move, OutcomeGame

Turn = tuple[Position, bool]
"""A position, and whether Takahashi is to move."""


def turns(now: Turn) -> Iterator[Turn]:
    position, takahashi = now
    return ((after, not takahashi) for after in moves(position))


def draw(now: Turn) -> Board:
    (mine, theirs, table), takahashi = now
    numbers = sorted(mine + theirs + table)
    places = (mine, table, theirs) if takahashi else (theirs, table, mine)
    return grid(
        [[number if number in place else None for number in numbers] for place in places],
        row_labels=[tr("Takahashi", "高橋君"), tr("Table", "場"), tr("Aoki", "青木君")],
    )


def describe(before: Turn, after: Turn) -> Move:
    old, new = set(before[0][0]), set(after[0][1])
    (laid,) = old - new
    pick = [(0 if before[1] else 2, laid - 1)]
    for taken in new - old:
        return Move(tr(f"Lay {laid}, take {taken}", f"{laid} を出して {taken} を取る"), [*pick, (1, taken - 1)])
    return Move(tr(f"Lay {laid}, take nothing", f"{laid} を出して何も取らない"), pick)


def starts() -> Iterator[OutcomeGame[Turn]]:
    deals: list[Position] = [((2, 5), (3, 4), (1,)), ((2,), (4,), (1, 3)), ((3, 6), (4, 5), (1, 2))]
    for deal in deals:
        yield OutcomeGame(
            title=" / ".join(map(listed, deal)),
            how=tr(
                "Pick a card of yours and a smaller one on the table. To take nothing, use the list of moves.",
                "自分の手札と、それより小さい場のカードを選びます。何も取らない手は、手の一覧から選びます。",
            ),
            position=(deal, True),
            moves=turns,
            draw=draw,
            describe=describe,
            case=deal,
            expect=lambda answer: answer == "Takahashi",
            sides=(tr("Takahashi", "高橋君"), tr("Aoki", "青木君")),
        )
