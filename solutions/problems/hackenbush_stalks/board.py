"""Hackenbush Stalks on the page. Each stalk is a column of a grid."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.hackenbush_stalks.rules import Position, Stalks, moves
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import Move, OutcomeGame, changed


def describe(before: Position, after: Position) -> Move:
    (i,) = changed(before[0], after[0])
    kept = len(after[0][i])
    return Move(tr(f"Cut edge {kept + 1} of stalk {i + 1}", f"茎 {i + 1} の {kept + 1} 本目を切る"), [(kept, i)])


def game(start: Stalks) -> OutcomeGame[Position]:
    def draw(position: Position) -> Board:
        stalks, _ = position
        edges = {(row, i): edge for i, stalk in enumerate(stalks) for row, edge in enumerate(stalk)}
        rows = [[edges.get((row, i)) for i in range(len(start))] for row in range(max(map(len, start)))]
        return grid(rows, upward=True, tokens={at: "first" if edge == "B" else "second" for at, edge in edges.items()})

    return OutcomeGame(
        title=tr("Stalks ", "茎 ") + " ".join(start),
        how=tr(
            "Each column is a stalk. Pick an edge of your colour to remove it and all those above it.",
            "縦の 1 列が 1 本の茎です。自分の色の辺を選ぶと、その辺と上にある辺がすべて消えます。",
        ),
        sides=("Blue", "Red"),
        position=(start, "B"),
        moves=moves,
        draw=draw,
        describe=describe,
        case=start,
        expect=lambda count: count != "0",
    )


def starts() -> Iterator[OutcomeGame[Position]]:
    return map(game, [("BRRB", "RBB", "BR", "RB"), ("BR", "BR", "R"), ("BRB", "RB"), ("BBRB", "RRB", "RBBR", "BRR")])
