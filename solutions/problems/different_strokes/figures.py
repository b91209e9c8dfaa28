from solutions.games.drawing import Colour, Figure
from solutions.games.language import tr

ITEMS = ((8, 1), (5, 6), (1, 7), (4, 2), (2, 2))


def swings() -> Figure:
    items = sorted(ITEMS, key=sum, reverse=True)
    figure = Figure(
        340,
        40 + 44 * len(items),
        tr(
            f"Each item is a bar from −B to A. From the longest to the shortest, they are claimed in turn: {items}.",
            f"各品物を −B から A までの線分で表します。長い順に {items} と交互に取られます。",
        ),
    )
    zero, unit = 190, 16
    figure.line([(zero, 24), (zero, figure.height - 6)], stroke="line", dashed=True)
    figure.text((zero, 12), 0, fill="muted")
    for turn, (a, b) in enumerate(items):
        y, chosen = 58 + 44 * turn, -b if turn % 2 else a
        colour: Colour = "second" if turn % 2 else "first"
        player = tr("Second", "後手") if turn % 2 else tr("First", "先手")
        figure.text((4, y), player, fill=colour, anchor="start", bold=True)
        figure.line([(zero - unit * b, y), (zero + unit * a, y)], stroke="line", stroke_width=6)
        for end in (-b, a):
            figure.circle((zero + unit * end, y), 7 if end == chosen else 4, fill=colour if end == chosen else "paper")
            figure.text((zero + unit * end, y - 17), f"{end:+}".replace("-", "−"), bold=end == chosen, size=13)
    return figure
