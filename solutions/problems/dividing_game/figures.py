from solutions.games import Solver
from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.dividing_game.rules import smaller_divisors

NUMBER = 60


def floors() -> Figure:
    """The divisors of a number, each as high as its Grundy number."""
    grundy = Solver(smaller_divisors).grundy
    divisors = [*smaller_divisors(NUMBER), NUMBER]
    rows = [[d for d in divisors if grundy(d) == value] for value in range(grundy(NUMBER) + 1)]
    spoken = "; ".join(f"g = {value}: {', '.join(map(str, row))}" for value, row in enumerate(rows))
    figure = Figure(330, 62 * len(rows) - 10, tr(f"The divisors of {NUMBER}. {spoken}", f"{NUMBER} の約数。{spoken}"))
    place: dict[int, Point] = {}
    for value, row in enumerate(rows):
        y = figure.height - 26 - 62 * value
        figure.text((6, y), f"g = {value}", fill="muted", anchor="start")
        place |= {d: (192 + 70 * (i - (len(row) - 1) / 2), y) for i, d in enumerate(row)}
    for upper in divisors:
        for lower in smaller_divisors(upper):
            if grundy(lower) == grundy(upper) - 1:
                figure.line([place[upper], place[lower]], stroke="muted", stroke_width=1)
    for divisor, centre in place.items():
        figure.circle(centre, 17, fill="win" if grundy(divisor) else "lose")
        figure.text(centre, divisor)
    return figure
