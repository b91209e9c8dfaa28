"""Maze Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.generators import Grid
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.maze_game.rules import Position, moves, opening

MAZES = {
    "A": ("#.#..", ".....", "#.#.#"),
    "B": ("...", "...", "..."),
    "C": ("..#.", "....", "#..#"),
    "D": ("....", "...."),
}


def draw(maze: Grid, position: Position) -> Board:
    token, fresh = position
    visited = opening(maze)[1] - fresh - {token}
    return grid(maze, cell=46, gone=visited, tokens={token: "shared"} if token else {})


def describe(before: Position, after: Position) -> Move:
    ((r, c),) = before[1] - after[1]
    return Move(tr(f"Row {r + 1}, column {c + 1}", f"{r + 1} 行 {c + 1} 列"), [(r, c)])


def starts() -> Iterator[OutcomeGame[Position]]:
    for name, maze in MAZES.items():
        yield OutcomeGame(
            title=tr(f"Maze {name}", f"迷路 {name}"),
            how=tr(
                "The first move puts the token on any open cell. After that, pick an unvisited cell next to it.",
                "初手は好きな空きマスに駒を置きます。その後は、駒の隣のまだ通っていないマスを選びます。",
            ),
            position=opening(maze),
            moves=moves,
            draw=partial(draw, maze),
            describe=describe,
            case=maze,
            expect=lambda answer: answer != "LOSE",
        )
