"""01 Game on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.zero_one_game.rules import erasures, moves


def draw(s: str) -> Board:
    text = tr(f"The string is {s or 'empty'}.", f"文字列は「{s}」です。" if s else "文字列は空です。")
    return cards(s, labels=range(1, len(s) + 1), description=text)


def describe(before: str, after: str) -> Iterator[Move]:
    for i, left in erasures(before).items():
        if left == after:
            yield Move(tr(f"Erase digits {i + 1} and {i + 2}", f"{i + 1} 文字目と {i + 2} 文字目を消す"), [i, i + 1])


def starts() -> Iterator[OutcomeGame[str]]:
    for s in ["0110100", "001100", "10010110", "11011101"]:
        yield OutcomeGame(
            title=s,
            how=tr("Pick a 0 and a 1 that stand side by side.", "隣り合う 0 と 1 を選んで消します。"),
            position=s,
            moves=moves,
            draw=draw,
            describe=describe,
            case=s,
            expect=lambda answer: answer == "DA",
        )
