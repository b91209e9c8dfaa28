from solutions.games import Solver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.john.rules import Piles, moves


def draw_piles(figure: Figure, middle: float, floor: float, piles: Piles) -> None:
    for i, size in enumerate(piles):
        x = middle + (i - (len(piles) - 1) / 2) * 28
        figure.line([(x - 12, floor), (x + 12, floor)], stroke="line", stroke_width=3)
        for height in range(size):
            figure.circle((x, floor - 13 - 22 * height), 10, fill="mark", stroke="muted")


def fork() -> Figure:
    start = (1, 1, 4)
    (normal,), (misere,) = (Solver(moves, misere=rule).winning_moves(start) for rule in (False, True))
    description = tr(
        f"From {start}, move to {normal} if the last stone wins, and to {misere} if it loses.",
        f"{start} からは、最後の石を取れば勝ちなら {normal} へ、負けなら {misere} へ動きます。",
    )
    figure = Figure(320, 215, description)
    draw_piles(figure, 160, 100, start)
    for middle, piles, label in [
        (80, normal, tr("The last stone wins", "最後の石を取れば勝ち")),
        (240, misere, tr("The last stone loses", "最後の石を取れば負け")),
    ]:
        figure.arrow((160, 100), (middle, 155), gap=16)
        draw_piles(figure, middle, 180, piles)
        figure.text((middle, 200), label, size=13)
    return figure
