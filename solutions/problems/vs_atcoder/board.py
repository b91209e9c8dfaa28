"""VS AtCoder on the page. A pile is drawn as two: its white stones, then its blue ones."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.vs_atcoder.rules import Piles, moves

NAMES = "ABC"
TALL = 7


def draw(position: Piles) -> Board:
    counts = [count for pile in position for count in pile]
    colours = tr("white", "白"), tr("blue", "青")
    return piles(
        counts,
        labels=[f"{name} {colour}" for name in NAMES[: len(position)] for colour in colours],
        room=TALL,
        tall=TALL,
        tokens={column: "first" if column % 2 else "white" for column in range(len(counts))},
    )


def describe(before: Piles, after: Piles) -> Move:
    (index,) = changed(before, after)
    name, (white, blue), (white_left, blue_left) = NAMES[index], before[index], after[index]
    if white_left < white:
        label = tr(f"{name}: trade 1 white for {white} blue", f"{name}：白 1 個を青 {white} 個に替える")
        return Move(label, [(2 * index, white_left)])
    taken = blue - blue_left
    return Move(tr(f"{name}: take {taken} blue", f"{name}：青を {taken} 個取る"), [(2 * index + 1, blue_left)])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for position in [((2, 4), (1, 4)), ((1, 2), (0, 3)), ((0, 7),), ((4, 2),), ((1, 2), (2, 1), (0, 6))]:
        yield OutcomeGame(
            title=" ".join(map(str, position)),
            how=tr(
                "Pick a pile's top white stone to trade it, or the lowest blue stone to take, up to half of them.",
                "青石に替えるなら、いちばん上の白石を選びます。青石を取るなら（半分まで）、取る石のうちいちばん下のものを選びます。",
            ),
            position=position,
            moves=moves,
            draw=draw,
            describe=describe,
            case=position,
            expect=lambda answer: answer == "First",
        )
