from operator import eq

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.grundys_game.solution import grundy_numbers

TOP = 3000
GROUP = 60


def winning_move_counts() -> list[int]:
    """For each pile, the number of splits into two parts of equal Grundy number."""
    grundy = grundy_numbers(TOP)
    return [sum(map(eq, grundy[1 : (n + 1) // 2], reversed(grundy[:n]))) for n in range(TOP + 1)]


def zeros_die_out() -> Figure:
    counts = winning_move_counts()
    groups = {start: counts[start : start + GROUP] for start in range(1, TOP, GROUP)}
    last, highest = groups[max(groups)], max(counts)
    figure = Figure(
        340,
        262,
        tr(
            f"The number of winning moves tends to grow with the pile. Near {TOP} it is {min(last)} to {max(last)}.",
            f"勝つ手の数は、山が大きいほど増える傾向にあります。{TOP} の近くでは {min(last)}〜{max(last)} 通りです。",
        ),
    )

    def at(pile: float, count: int) -> Point:
        return 32 + 290 * pile / TOP, 208 - 184 * count / highest

    figure.line([at(0, highest), at(0, 0), at(TOP, 0)], stroke="line", stroke_width=1)
    for count in range(0, highest + 1, 20):
        figure.text((26, at(0, count)[1]), count, size=11, fill="muted", anchor="end")
    for pile in range(0, TOP + 1, 500):
        figure.text((at(pile, 0)[0], 229), pile, size=11, fill="muted")
    for start, group in groups.items():
        middle, loses = start + GROUP / 2, min(group) == 0
        ends = [at(middle, min(group)), at(middle, max(group))]
        figure.line(ends, stroke="second" if loses else "first", stroke_width=3.5)
        if loses:
            figure.circle((ends[0][0], 215), 2.4, fill="second", stroke="none")
    figure.text((4, 9), tr("Winning moves", "勝つ手の数"), size=13, anchor="start")
    figure.text((177, 249), tr("Pile size n", "山の大きさ n"), size=13)
    return figure
