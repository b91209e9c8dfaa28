"""The figures of the chapter on chance and mixed strategies."""

from collections.abc import Sequence
from fractions import Fraction

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.two_row_game.rules import best_mix, guarantee, turning_points

LEFT, RIGHT, TOP, BOTTOM = 36, 290, 16, 196


def envelope(columns: Sequence[tuple[int, int]]) -> Figure:
    """Each column as a line over the chance p of the top row, with the lowest of them in bold."""
    highest, best = max(map(max, columns)), best_mix(columns)
    value = guarantee(columns, best)
    description = tr(
        f"{len(columns)} lines over p from 0 to 1. Their lower envelope peaks at p = {best}, at the height {value}.",
        f"p が 0 から 1 の範囲の {len(columns)} 本の直線です。下側の包絡線は p = {best} で最大値 {value} をとります。",
    )
    figure = Figure(326, 226, description)

    def at(p: Fraction | int, score: Fraction | int) -> Point:
        return LEFT + float(p) * (RIGHT - LEFT), BOTTOM - float(score) / highest * (BOTTOM - TOP)

    figure.line([at(0, highest), at(0, 0), at(1, 0), at(1, highest)], stroke="line")
    for top, bottom in columns:
        figure.line([at(0, bottom), at(1, top)], stroke="muted")
        figure.text((LEFT - 12, at(0, bottom)[1]), bottom)
        figure.text((RIGHT + 12, at(1, top)[1]), top)
    figure.line([at(p, guarantee(columns, p)) for p in turning_points(columns)], stroke="first", stroke_width=4)
    figure.line([at(best, 0), at(best, value)], stroke="muted", dashed=True)
    x, y = at(best, value)
    figure.circle((x, y), 5, fill="second", stroke="none")
    figure.text((x + 6, y + 48), value, anchor="start", bold=True, fill="second")
    for p in (0, best, 1):
        figure.text((at(p, 0)[0], BOTTOM + 18), f"p = {p}", size=12)
    return figure


def two_columns() -> Figure:
    return envelope([(3, 1), (0, 2)])


def three_columns() -> Figure:
    return envelope([(6, 0), (0, 6), (3, 2)])
