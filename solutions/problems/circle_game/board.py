"""Circle Game on the page. A cell is a point whose coordinates are multiples of k."""

from collections.abc import Iterator
from functools import partial
from math import cos, radians, sin

from solutions.games.language import tr
from solutions.problems.circle_game.rules import Circle, Point
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import Move, OutcomeGame


def draw(circle: Circle, point: Point) -> Board:
    steps = range(0, circle.d + 1, circle.k)
    rows = [["." if circle.holds((x, y)) else None for x in steps] for y in steps]
    token = point[1] // circle.k, point[0] // circle.k
    where = tr(f"The token is at {point}.", f"駒は {point} にあります。")
    board = grid(rows, row_labels=steps, column_labels=steps, upward=True, tokens={token: "shared"}, description=where)
    (x, y), (next_x, _) = board[0, 0].centre, board[0, 1].centre
    radius, angles = (next_x - x) * circle.d / circle.k, map(radians, range(0, 91, 3))
    board.line([(x + radius * cos(angle), y - radius * sin(angle)) for angle in angles], stroke="muted", dashed=True)
    return board


def describe(circle: Circle, before: Point, after: Point) -> Move:
    label = (
        tr(f"Up to {after}", f"上の {after} へ")
        if after[1] > before[1]
        else tr(f"Right to {after}", f"右の {after} へ")
    )
    return Move(label, [(after[1] // circle.k, after[0] // circle.k)])


def starts() -> Iterator[OutcomeGame[Point]]:
    for circle in [Circle(5, 1), Circle(5, 2), Circle(10, 3), Circle(25, 4), Circle(7, 1), Circle(13, 2)]:
        yield OutcomeGame(
            title=f"d = {circle.d}, k = {circle.k}",
            how=tr(
                "Pick the cell to the right of the token or above it. The cells are the points in the circle.",
                "駒の右か上のマスを選びます。マスは円に収まる点を表します。",
            ),
            position=(0, 0),
            moves=circle.moves,
            draw=partial(draw, circle),
            describe=partial(describe, circle),
            case=circle,
            expect=lambda answer: answer == "Ashish",
        )
