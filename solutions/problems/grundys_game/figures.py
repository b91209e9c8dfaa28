from operator import eq

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.grundys_game.solution import grundy_numbers

TOP = 3000
GROUP = 100


def winning_move_counts() -> list[int]:
    """For each pile, the number of splits into two parts of equal Grundy number."""
    grundy = grundy_numbers(TOP)
    return [sum(map(eq, grundy[1 : (n + 1) // 2], reversed(grundy[:n]))) for n in range(TOP + 1)]


def zeros_die_out() -> Figure:
    counts = winning_move_counts()
    fewest = {start: min(counts[start + 1 : start + GROUP + 1]) for start in range(0, TOP, GROUP)}
    highest = max(fewest.values())
    spoken = ", ".join(map(str, fewest.values()))
    figure = Figure(
        340,
        236,
        tr(
            f"The fewest winning moves in each {GROUP} piles up to {TOP}: {spoken}.",
            f"{TOP} までを {GROUP} 個ずつに区切ったときの、勝つ手の数の最小値：{spoken}。",
        ),
    )

    def at(pile: float, count: int) -> Point:
        return 28 + 294 * pile / TOP, 190 - 162 * count / highest

    for count in range(0, highest + 1, 5):
        figure.line([at(0, count), at(TOP, count)], stroke="line", stroke_width=0.6)
        figure.text((22, at(0, count)[1]), count, size=11, fill="muted", anchor="end")
    for pile in range(0, TOP + 1, 500):
        figure.text((at(pile, 0)[0], 203), pile, size=11, fill="muted")
    for start, count in fewest.items():
        x, y = at(start + GROUP / 2, count)
        if count:
            figure.line([(x, at(0, 0)[1]), (x, y)], stroke="first", stroke_width=7)
        else:
            figure.text((x, y - 8), 0, size=13, fill="second", bold=True)
    figure.text((4, 9), tr("Fewest winning moves", "勝つ手の数の最小値"), size=13, anchor="start")
    figure.text((175, 224), tr("Pile size n", "山の大きさ n"), size=13)
    return figure
