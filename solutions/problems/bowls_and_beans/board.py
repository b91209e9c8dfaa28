"""Bowls and Beans on the page. The badge over a bowl is its reach."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.bowls_and_beans.rules import Beans, Reaches, moves
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw(reaches: Reaches, beans: Beans) -> Board:
    labels = [tr(f"bowl {i}", f"茶碗 {i}") for i in range(len(beans))]
    return piles(beans, labels=labels, room=sum(beans), marks={i: f"C={c}" for i, c in enumerate(reaches, 1)})


def describe(before: Beans, after: Beans) -> Move:
    target, source = changed(before, after)
    return Move(tr(f"From {source} to {target}", f"{source} から {target} へ"), [source, target])


def starts() -> Iterator[OutcomeGame[Beans]]:
    for reaches, beans in [
        ((1, 2, 1, 3, 2), (1, 0, 1, 1, 1)),
        ((1, 1), (2, 1)),
        ((1, 2, 3), (1, 1, 1)),
        ((1, 2, 2, 1, 4), (0, 1, 0, 2, 1)),
    ]:
        yield OutcomeGame(
            title=tr(f"{len(beans) + 1} bowls, {sum(beans)} beans", f"茶碗 {len(beans) + 1} 個、豆 {sum(beans)} 個")
            + f", C = {' '.join(map(str, reaches))}",
            how=tr(
                "Pick a bowl that holds a bean, and a bowl at most C places to its left.",
                "豆の入った茶碗と、そこから左へ C 個以内にある茶碗を選びます。",
            ),
            position=(0, *beans),
            moves=partial(moves, reaches),
            draw=partial(draw, reaches),
            describe=describe,
            case=tuple(zip(reaches, beans, strict=True)),
            expect=lambda answer: answer == "First",
        )
