"""Tree Tag on the page. Bob's win is endless play, which the board calls a draw."""

from collections.abc import Iterator
from functools import partial

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import from_parents, path
from solutions.problems.tree_tag.rules import Tag, within

Position = tuple[int, int, bool]  # Alice, Bob, and whether it is her turn


def moves(tag: Tag, position: Position) -> list[Position]:
    alice, bob, her_turn = position
    if alice == bob:
        return []
    if her_turn:
        return [(to, bob, False) for to in sorted(within(tag.edges, tag.her_jump)[alice])]
    return [(alice, to, True) for to in sorted(within(tag.edges, tag.his_jump)[bob])]


def draw(tag: Tag, position: Position) -> Board:
    alice, bob, _ = position
    return tree(tag.edges, 3, tokens={bob: "second", alice: "first"})


def describe(before: Position, after: Position) -> Move:
    mover = 0 if before[2] else 1
    old, new = before[mover], after[mover]
    return Move(tr(f"Stay on {old}", f"{old} にとどまる") if old == new else f"{old} → {new}", [new])


def starts() -> Iterator[OutcomeGame[Position]]:
    for tag in Tag(1, 5, 2, 5, from_parents((1, 2, 3, 4, 3))), Tag(1, 4, 1, 2, path(4)), Tag(1, 4, 1, 3, path(4)):
        yield OutcomeGame(
            title=tr(f"Jumps of {tag.her_jump} and {tag.his_jump}", f"移動距離 {tag.her_jump} と {tag.his_jump}"),
            how=tr(
                f"Pick where to jump: Alice (round) up to {tag.her_jump}, Bob (square) up to {tag.his_jump}. A draw means that Bob escapes.",
                f"移動先を選びます。Alice（丸）は距離 {tag.her_jump}、Bob（四角）は距離 {tag.his_jump} まで動けます。引き分けは Bob の逃げ切りです。",
            ),
            position=(tag.alice, tag.bob, True),
            moves=partial(moves, tag),
            ending=lambda position: position[2],
            draw=partial(draw, tag),
            describe=describe,
            case=tag,
            expect=lambda answer: Outcome.WIN if answer == "Alice" else Outcome.DRAW,
            sides=("Alice", "Bob"),
        )
