"""The drawing of a thermograph."""

from collections.abc import Callable, Iterable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context
from fractions import Fraction

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr

Corners = Sequence[tuple[Fraction, Fraction]]

WIDTH, HEIGHT = 360, 280
TOP, GROUND = 34, 226
CHARACTER_WIDTH = 7.5


def draw_thermograph(left: Corners, right: Corners) -> Figure:
    """Two walls, each a list of corners (t, score), and the mast on top of them."""
    foot, mean = left[-1]
    largest, smallest = left[0][1], right[0][1]
    taxes = [foot, Fraction(0), *(t for t, _ in (*left, *right))]
    axis = 16 + CHARACTER_WIDTH * max(len(_label(t)) for t in taxes)
    margin = max(36, CHARACTER_WIDTH * max(len(_label(largest)), len(_label(smallest))) / 2 + 4)
    room = WIDTH - axis - 2 * margin
    # One scale for both axes keeps the slopes at 45 degrees. It is exact, as scores may be too large for a float.
    scale = min(Fraction(room) / (largest - smallest), (GROUND - TOP - 50) / foot) if foot else Fraction(1)

    def place(t: Fraction, score: Fraction) -> Point:
        return (axis + WIDTH) / 2 - float((score - (largest + smallest) / 2) * scale), GROUND - float(t * scale)

    figure = Figure(WIDTH, HEIGHT, _description(left, right))
    figure.arrow((axis, GROUND), (axis, TOP - 10), stroke="muted", stroke_width=1)
    figure.arrow((WIDTH - 8, GROUND), (axis, GROUND), stroke="muted", stroke_width=1)
    figure.text((axis - 10, 12), tr("tax t", "税 t"), fill="muted", size=13, anchor="start")
    caption = tr("score (larger to the left)", "得点（左ほど大きい）")
    figure.text(((axis + WIDTH) / 2, HEIGHT - 14), caption, fill="muted", size=13)
    for t, y in _spread(taxes, lambda t: place(t, mean)[1], lambda _: 15):
        figure.text((axis - 6, y), _label(t), size=13, anchor="end")
        last_corner = place(t, min(score for height, score in (*left, *right) if height == t))
        figure.line([(axis, y), last_corner], stroke="line", stroke_width=1, dashed=True)
    scores = [largest, smallest, mean, *(score for _, score in (*left, *right))]
    for score, x in _spread(scores, lambda s: place(foot, s)[0], lambda s: CHARACTER_WIDTH * len(_label(s)) + 6):
        figure.text((x, GROUND + 16), _label(score), size=13)
        figure.line([(x, GROUND), (x, GROUND + 5)], stroke="muted", stroke_width=1)
    x, y = place(foot, mean)
    figure.line([(x, y), (x, GROUND)], stroke="line", stroke_width=1, dashed=True)
    if foot:
        figure.line([place(*corner) for corner in left], stroke="first", stroke_width=2.5)
        figure.line([place(*corner) for corner in right], stroke="second", stroke_width=2.5)
        figure.text((x - 12, y - 12), tr("Left starts", "Left が先手"), fill="first", size=13, anchor="end")
        figure.text((x + 12, y - 12), tr("Right starts", "Right が先手"), fill="second", size=13, anchor="start")
    top = max(TOP, y - 110)
    figure.arrow((x, y), (x, top), stroke_width=2.5)
    figure.text((x, top - 12), tr("mean ", "平均値 ") + _label(mean), size=13)
    figure.circle((x, y), 3.5, fill="ink")
    return figure


def _spread(
    values: Iterable[Fraction], centre: Callable[[Fraction], float], size: Callable[[Fraction], float]
) -> list[tuple[Fraction, float]]:
    """The values whose labels fit along an axis, with their places. Earlier ones have priority."""
    kept: list[tuple[Fraction, float]] = []
    for value in values:
        if all(abs(centre(value) - at) >= (size(value) + size(other)) / 2 for other, at in kept):
            kept.append((value, centre(value)))
    return kept


def _label(x: Fraction, digits: int = 8) -> str:
    """A number in full if it is short, and otherwise rounded and marked as such."""
    if abs(x.numerator) * x.denominator < 10**digits:
        return str(x).replace("-", "−")
    rounded = Context(prec=3, Emin=MIN_EMIN, Emax=MAX_EMAX).divide(x.numerator, x.denominator)
    return f"≈{rounded:g}".replace("-", "−").replace("+", "")


def _description(left: Corners, right: Corners) -> str:
    lefts, rights = (
        " → ".join(f"({_label(t, 60)}, {_label(score, 60)})" for t, score in wall) for wall in (left, right)
    )
    foot, mean = (_label(x, 60) for x in left[-1])
    return tr(
        f"Thermograph, with corners as (t, score).\nLeft wall: {lefts}\nRight wall: {rights}\n"
        f"The mast rises at {mean} from t = {foot}.",
        f"熱図（角は (t, 得点) の形）\n左の壁: {lefts}\n右の壁: {rights}\n"
        f"マストは得点 {mean} の位置に、t = {foot} から立ちます。",
    )
