from solutions.games.drawing import Colour, Figure, Point
from solutions.games.language import tr

WIDTH, HEIGHT, RADIUS = 320, 190, 30
SECOND_PLAYS = [(52, -44), (-122, -52), (-66, -14)]


def copying() -> Figure:
    figure = Figure(
        WIDTH + 20,
        HEIGHT + 20,
        tr(
            "Plate 1 is in the centre of the table. Plates 3, 5 and 7 lie directly opposite plates 2, 4 and 6.",
            "皿 1 はテーブルの中央にあります。皿 3、5、7 は、中央をはさんで皿 2、4、6 のちょうど反対側にあります。",
        ),
    )

    def at(x: float, y: float) -> Point:
        return figure.width / 2 + x, figure.height / 2 + y

    figure.rect(at(-WIDTH / 2, -HEIGHT / 2), WIDTH, HEIGHT, fill="shade", stroke="muted")
    plates = [(0, 0)]
    for x, y in SECOND_PLAYS:
        plates += [(x, y), (-x, -y)]
        figure.line([at(x, y), at(-x, -y)], stroke="muted", dashed=True)
    for number, centre in enumerate(plates, 1):
        colour: Colour = "first" if number % 2 else "second"
        figure.circle(at(*centre), RADIUS, fill=colour if number % 2 else "paper", stroke=colour, stroke_width=2)
        figure.text(at(*centre), number, fill="paper" if number % 2 else colour, size=18, bold=True)
    return figure
