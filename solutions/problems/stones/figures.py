from solutions.games import Solver
from solutions.games.drawing import Colour, Figure
from solutions.games.language import tr
from solutions.problems.stones.rules import Pile

PILE = Pile(k=7, amounts=(1, 3, 4))
CELL = 40


def draw_step(figure: Figure, top: float, stones: int) -> None:
    """The table as far as `stones`, with an arrow for each of its moves."""
    wins = Solver(PILE.moves).wins

    def middle(n: int) -> float:
        return 6 + (n + 0.5) * CELL

    for n in range(stones + 1):
        corner, width = (middle(n) - CELL / 2, top), 2.5 if n == stones else 1
        fill: Colour = "win" if wins(n) else "lose"
        figure.rect(corner, CELL, 32, fill=fill, stroke="ink" if n == stones else "line", stroke_width=width)
        figure.text((middle(n), top + 16), tr("W", "勝") if wins(n) else tr("L", "負"), bold=not wins(n))
        figure.text((middle(n), top + 44), n, fill="muted", size=12)
    for level, after in enumerate(PILE.moves(stones)):
        start, end, height = middle(stones) + 8 * (level - 1), middle(after), top - 16 - 12 * level
        colour: Colour = "ink" if wins(after) else "second"
        figure.line([(start, top), (start, height), (end, height)], stroke=colour, dashed=wins(after))
        figure.arrow((end, height), (end, top - 1), stroke=colour, dashed=wins(after))
        figure.text((end - 14, top - 11), f"−{stones - after}", fill=colour, size=12)


def two_cells() -> Figure:
    description = tr(
        "From 6 stones the moves lead to 5, 3 and 2, and 2 is losing. From 7 they lead to 6, 4 and 3, all winning.",
        "6 個からは 5、3、2 個へ動けて、2 個は負け局面です。7 個からは 6、4、3 個へ動けますが、どれも勝ち局面です。",
    )
    figure = Figure(332, 222, description)
    draw_step(figure, 50, 6)
    draw_step(figure, 164, 7)
    return figure
