"""Shiritori on the page. Takahashi has said the opening word, so Aoki starts."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.shiritori.rules import Words, moves

LONG = (
    *("bedbug", "bedpan", "bugbear", "earshot", "earwig", "hotbed", "hotpot", "outlet"),
    *("outshot", "pantry", "potato", "potshot", "atomic", "letter", "tryout", "teapot"),
)
SHORT = ("hotpot", "potshot", "hotdog")
FOR_AOKI = {"Aoki": Outcome.WIN, "Takahashi": Outcome.LOSS, "Draw": Outcome.DRAW}


def draw(words: Words, last: str) -> Board:
    return cards(words, ids=words, fills={last: "mark"}, caption=tr(f"Last word: {last}", f"直前の単語：{last}"))


def start(words: Words, opening: str) -> OutcomeGame[str]:
    return OutcomeGame(
        title=tr(f"{len(words)} words, after {opening}", f"{len(words)} 語、{opening} の次から"),
        how=tr(
            "Pick a word that begins with the last three letters of the last word. Words may be used again.",
            "直前の単語の末尾 3 文字で始まる単語を選びます。同じ単語を何度使ってもかまいません。",
        ),
        position=opening,
        moves=partial(moves, words),
        draw=partial(draw, words),
        describe=lambda before, after: Move(after, [after]),
        case=words,
        expect=lambda answer: FOR_AOKI[answer.split()[words.index(opening)]],
        sides=(tr("Aoki", "青木君"), tr("Takahashi", "高橋君")),
    )


def starts() -> Iterator[OutcomeGame[str]]:
    for opening in ("hotbed", "teapot", "tryout", "bedbug"):
        yield start(tuple(sorted(LONG)), opening)
    yield start(SHORT, "hotpot")
