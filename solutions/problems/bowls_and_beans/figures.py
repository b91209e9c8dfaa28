from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.bowls_and_beans.solution import grundy_numbers

REACHES = [1, 2, 1, 3, 2, 5, 2, 4]
CELL = 32


def last_seen() -> Figure:
    """Each bowl as a dot at the height of its value, and the window of the final bowl."""
    *values, mex = [0, *grundy_numbers(REACHES)]
    bowl, rows = len(values), max(values) + 1
    lowest, last = bowl - REACHES[-1], {value: i for i, value in enumerate(values)}
    figure = Figure(
        40 + CELL * (bowl + 1),
        CELL * rows + 72,
        tr(
            f"The bowls' values are {values}. Bowl {bowl} reaches back to bowl {lowest}. "
            f"The lowest value whose last bowl lies before that is {mex}.",
            f"各茶碗の値は {values} です。茶碗 {bowl} からは茶碗 {lowest} まで届きます。"
            f"最後の出現がそれより左にある最小の値は {mex} です。",
        ),
    )

    def at(i: float, value: float) -> tuple[float, float]:
        return 50 + CELL * i, 26 + CELL * (rows - 0.5 - value)

    figure.rect(at(lowest - 0.5, rows - 0.5), CELL * REACHES[-1], CELL * rows, fill="win", stroke="none")
    figure.text(at((lowest + bowl - 1) / 2, rows - 0.1), tr("within reach", "届く範囲"), size=12)
    figure.text(at(-1, rows - 0.1), "g", size=12, fill="muted")
    figure.text(at(bowl / 2, -1.55), tr("bowl", "茶碗"), size=12, fill="muted")
    for value in range(rows):
        figure.line([at(-0.5, value), at(bowl + 0.5, value)], stroke="line", stroke_width=0.7)
        figure.text(at(-1, value), value, size=12, fill="muted")
    for i, value in enumerate(values):
        figure.circle(at(i, value), 7, fill="ink" if last[value] == i else "paper")
    for i in range(bowl + 1):
        figure.text(at(i, -0.9), i, size=12, fill="muted")
    figure.arrow(at(last[mex], mex), at(bowl, mex), stroke="accent", stroke_width=2.5, gap=11)
    figure.circle(at(bowl, mex), 8, fill="mark", stroke="accent", stroke_width=2.5)
    return figure
