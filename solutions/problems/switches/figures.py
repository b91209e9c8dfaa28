from solutions.games.drawing import Colour, Figure
from solutions.games.language import tr

CARDS = ((1, -1), (5, -3), (-3, -3), (6, 2), (0, -6))


def taken_in_turn() -> Figure:
    cards = sorted(CARDS, key=lambda card: card[1] - card[0])
    gains = [card[turn % 2] for turn, card in enumerate(cards)]
    figure = Figure(
        340,
        290,
        tr(
            f"Five cards as bars from b to a, longest first. Left and Right alternate, adding {gains}.",
            f"5 枚のカードを b から a までの線分で表し、長い順に並べた図です。Left と Right が交互に取り、{gains} を加えます。",
        ),
    )

    def x(value: int) -> float:
        return 190 + 19 * value

    figure.line([(x(0), 26), (x(0), 252)], stroke="line", dashed=True)
    figure.text((x(0), 14), 0, fill="muted")
    for turn, ((a, b), gain) in enumerate(zip(cards, gains, strict=True)):
        y = 58 + 44 * turn
        colour: Colour = "second" if turn % 2 else "first"
        figure.text((4, y), "Right" if turn % 2 else "Left", fill=colour, anchor="start", bold=True)
        figure.line([(x(b), y), (x(a), y)], stroke="line", stroke_width=6)
        for end in {a, b}:
            figure.circle((x(end), y), 7 if end == gain else 4, fill=colour if end == gain else "paper")
            figure.text((x(end), y - 17), f"{end:+}".replace("-", "−") if end else 0, bold=end == gain, size=13)
    figure.text((170, 274), f"y = {' + '.join(map(str, gains))} = {sum(gains)}".replace("+ -", "− "))
    return figure
