"""Turning Turtles on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.turning_turtles.rules import moves


def draw(coins: str) -> Board:
    heads = [i for i, coin in enumerate(coins) if coin == "H"]
    return cards(coins, labels=range(1, len(coins) + 1), fills=dict.fromkeys(heads, "mark"))


def describe(before: str, after: str) -> Move:
    turned = changed(before, after)
    names = tr(" and ", " と ").join(str(i + 1) for i in turned)
    return Move(tr(f"Turn {names}", f"{names} を裏返す"), turned)


def starts() -> Iterator[OutcomeGame[str]]:
    for coins in ["THHTTH", "HHH", "TTHTHTH", "HTHHTH", "HHTHHHT"]:
        yield OutcomeGame(
            title=tr(f"Coins {coins}", f"コイン {coins}"),
            how=tr(
                "Pick the two coins to turn; the right one must show H. To turn just one, pick it and then its move in the list.",
                "裏返すコインを 2 枚選びます。右のコインは H でなければなりません。1 枚だけ裏返すときは、コインを選んでから一覧の手を選びます。",
            ),
            position=coins,
            moves=moves,
            draw=draw,
            describe=describe,
            case=coins,
            expect=lambda count: count != "0",
        )
