from math import cos, sin, tau

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.wizards_and_numbers.rules import SOLVER


def draw_dial(figure: Figure, centre: Point, a: int) -> None:
    """The quotients modulo a + 1, with an arrow for a winning move from each winning one."""
    size = a + 1
    places = [(centre[0] + 58 * sin(tau * s / size), centre[1] - 58 * cos(tau * s / size)) for s in range(size)]
    wins = [SOLVER.wins((a, (size + s) * a + 1)) for s in range(size)]
    figure.line([*places, places[0]], stroke="line")
    for s, place in enumerate(places):
        if wins[s]:
            figure.arrow(place, places[s - 1 if s else 1], gap=17, stroke="first", stroke_width=2.5)
            figure.circle(place, 15, fill="win")
        else:
            figure.rect((place[0] - 14, place[1] - 14), 28, 28, fill="lose", stroke="ink")
        figure.text(place, s)
    figure.text(centre, f"a = {a}")


def dials() -> Figure:
    description = tr(
        "The remainders modulo 5 and modulo 6, each in a ring. No two odd ones are neighbours, and each even one has an odd neighbour.",
        "5 で割った余りと 6 で割った余りを、それぞれ輪に並べた図です。奇数どうしは隣り合わず、どの偶数も奇数と隣り合います。",
    )
    figure = Figure(328, 164, description)
    draw_dial(figure, (82, 82), 4)
    draw_dial(figure, (250, 82), 5)
    return figure
