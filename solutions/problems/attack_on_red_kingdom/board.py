"""Attack on Red Kingdom on the page. A badge shows the type that a pile refuses."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.attack_on_red_kingdom.rules import Amounts, Piles, untouched
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw(amounts: Amounts, room: int, position: Piles) -> Board:
    bans = {i: tr(f"no {last}", f"{last} 禁止") for i, (size, last) in enumerate(position) if size and last > "X"}
    caption = "X: −{}, Y: −{}, Z: −{}".format(*amounts)
    # One stone of spare room keeps the badges clear of the piles.
    return piles([size for size, _ in position], room=room + 1, tall=8, marks=bans, caption=caption)


def describe(before: Piles, after: Piles) -> Move:
    (pile,) = changed(before, after)
    size, kind = after[pile]
    return Move(tr(f"{kind} on pile {pile + 1}, leaving {size}", f"山 {pile + 1} に {kind}（残り {size}）"), [pile])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for amounts, sizes in [(Amounts(1, 2, 3), (5, 6)), (Amounts(2, 1, 3), (4, 4)), (Amounts(3, 1, 2), (2, 3, 4))]:
        yield OutcomeGame(
            title=f"a = {', '.join(map(str, sizes))}; x, y, z = {', '.join(map(str, amounts))}",
            how=tr("Pick a pile, then the type of move.", "山を選んでから、手の種類を選びます。"),
            position=untouched(sizes),
            moves=amounts.moves,
            draw=partial(draw, amounts, max(sizes)),
            describe=describe,
            case=(*amounts, sizes),
            expect=lambda answer: answer != "0",
        )
