"""A Funny Game on the page. The coins are numbered from 1."""

from collections.abc import Iterator
from typing import Unpack

from solutions.games.language import tr
from solutions.problems.funny_game.rules import moves
from solutions.problems.kit.boards import Board, Look, graph
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.play import Move, OutcomeGame, changed


def ring_of(n: int, **look: Unpack[Look]) -> Board:
    return graph(range(1, n + 1), [], **look)


def draw(ring: str) -> Board:
    gone = [place for place, coin in enumerate(ring, 1) if coin == "."]
    left = listed(place for place, coin in enumerate(ring, 1) if coin == "o")
    text = tr(
        f"A ring of {len(ring)} places. Coins: {left}.", f"{len(ring)} か所が円形に並んでいます。コイン：{left}。"
    )
    return ring_of(len(ring), gone=gone, description=text)


def describe(before: str, after: str) -> Move:
    coins = [place + 1 for place in changed(before, after)]
    which = tr(" and ", " と ").join(map(str, coins))
    return Move(tr(f"Take {which}", f"{which} を取る"), coins)


def starts() -> Iterator[OutcomeGame[str]]:
    for n in [2, 5, 6, 7]:
        yield OutcomeGame(
            title=f"n = {n}",
            how=tr(
                "Pick two neighbouring coins, or pick one and choose the move from the list.",
                "隣り合うコインを 2 枚選びます。1 枚だけ取るときは、一覧から手を選びます。",
            ),
            position="o" * n,
            moves=moves,
            draw=draw,
            describe=describe,
            case=n,
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Bob"),
        )
