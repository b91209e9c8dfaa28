"""The figures of the chapter on Wythoff's game, Euclid's game and Fibonacci Nim."""

from collections.abc import Callable, Iterable
from itertools import product

from solutions.examples.wythoff import Pair, euclid_moves, fibonacci_moves, wythoff_moves, zeckendorf
from solutions.games import Rows, Solver
from solutions.games.drawing import Figure, Point
from solutions.games.language import tr

PHI = (1 + 5**0.5) / 2
LAST = 24
STEP = 12


def at(a: float, b: float) -> Point:
    return 30 + STEP * a, 300 - STEP * b


def losing_cells(moves: Callable[[Pair], Iterable[Pair]], description: str) -> Figure:
    """A square on each losing position, under the lines of slope φ and 1/φ."""
    figure = Figure(330, 330, description)
    for i in range(LAST + 1):
        figure.line([at(i, 0), at(i, LAST)], stroke="line", stroke_width=0.4)
        figure.line([at(0, i), at(LAST, i)], stroke="line", stroke_width=0.4)
    for i in range(0, LAST + 1, 4):
        figure.text(at(i, -1.5), i, size=12, fill="muted")
        figure.text(at(-1.5, i), i, size=12, fill="muted")
    wins = Solver(moves).wins
    for a, b in product(range(LAST + 1), repeat=2):
        if not wins((a, b)):
            x, y = at(a, b)
            figure.rect((x - 4, y - 4), 8, 8, fill="second", stroke="none")
    figure.line([at(LAST / PHI, LAST), at(0, 0), at(LAST, LAST / PHI)], stroke="ink", dashed=True)
    return figure


def rays() -> Figure:
    return losing_cells(
        wythoff_moves,
        tr(
            "The losing positions of Wythoff's game up to 24 lie along two lines through the origin.",
            "Wythoff のゲームの 24 までの負け局面は、原点を通る 2 本の直線に沿って並びます。",
        ),
    )


def wedge() -> Figure:
    return losing_cells(
        euclid_moves,
        tr(
            "The losing positions of Euclid's game are the axes, and the wedge between the same two lines without its diagonal.",
            "ユークリッドのゲームの負け局面は、座標軸と、同じ 2 本の直線に挟まれた部分から対角線を除いたものです。",
        ),
    )


def replies() -> Rows:
    """Every move of Fibonacci Nim from 18 stones with the limit 4."""
    stones, rows = 18, []
    for left, limit in fibonacci_moves((stones, 4)):
        terms = zeckendorf(left)
        rows.append([stones - left, f"{left} = {' + '.join(map(str, terms))}", terms[-1], limit])
    return Rows(tr("Taken,Remaining,Last term,New limit", "取る個数,残り,最後の項,次の上限").split(","), rows)
