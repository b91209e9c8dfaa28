"""The game of towers on the page. White starts and wins exactly when no towers at all would be worse for White."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.procrastination.rules import Position, Towers, moves


def describe(before: Position, after: Position) -> Move:
    (i,) = changed(before[0], after[0])
    kept = len(after[0][i])
    return Move(tr(f"Take cube {kept + 1} of tower {i + 1}", f"塔 {i + 1} の {kept + 1} 個目を取る"), [(kept, i)])


def game(start: Towers) -> OutcomeGame[Position]:
    def draw(position: Position) -> Board:
        cubes = {(row, i): cube for i, tower in enumerate(position[0]) for row, cube in enumerate(tower)}
        rows = [[cubes.get((row, i)) for i in range(3)] for row in range(max(map(len, start)))]
        return grid(rows, upward=True, tokens={at: "white" if cube == "W" else "black" for at, cube in cubes.items()})

    return OutcomeGame(
        title=tr("Towers ", "塔 ") + " ".join(start),
        how=tr(
            "Three towers, with an empty fourth. Pick a cube of your colour to remove it and all those above it.",
            "4 本目の塔は空です。自分の色のブロックを選ぶと、それと上にあるブロックをすべて取り除きます。",
        ),
        sides=(tr("White", "白"), tr("Black", "黒")),
        position=(start, "W"),
        moves=moves,
        draw=draw,
        describe=describe,
        case=(("", "", ""), start),
        expect=lambda answer: answer == "No",
    )


def starts() -> Iterator[OutcomeGame[Position]]:
    return map(game, [("WBW", "WB", "B"), ("WB", "WB", "B"), ("WW", "BBW", "BW")])
