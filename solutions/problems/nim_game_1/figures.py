from solutions.games import Solver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.nim_game_1.rules import Piles, moves

CELL = 28
BITS = (8, 4, 2, 1)


def draw_columns(figure: Figure, left: float, piles: Piles, moved: int) -> None:
    """The piles in binary, over the number of 1s in each column. Pile `moved` is framed."""
    foot = 28 + CELL * len(piles)
    for row, pile in enumerate(piles):
        figure.text((left - 8, 28 + (row + 0.5) * CELL), pile, anchor="end", bold=row == moved)
    for column, bit in enumerate(BITS):
        x = left + (column + 0.5) * CELL
        digits = [pile // bit % 2 for pile in piles]
        figure.text((x, 14), bit, size=12, fill="muted")
        for row, digit in enumerate(digits):
            figure.rect((x - CELL / 2, 28 + row * CELL), CELL, CELL, fill="mark" if digit else "none")
            figure.text((x, 28 + (row + 0.5) * CELL), digit)
        odd = sum(digits) % 2 == 1
        figure.text((x, foot + 18), sum(digits), bold=odd)
        if odd:
            figure.circle((x, foot + 18), 11, stroke="second", stroke_width=2)
    figure.rect((left, 28 + moved * CELL), CELL * len(BITS), CELL, stroke="ink", stroke_width=2.5)


def winning_move() -> Figure:
    before = (9, 12, 3)
    (after,) = Solver(moves).winning_moves(before)
    moved = next(i for i, pile in enumerate(before) if pile != after[i])
    description = tr(
        f"The piles {before} in binary have two columns with an odd number of 1s. The piles {after} have none.",
        f"山 {before} を 2 進法で書くと、1 が奇数個の桁が 2 つあります。山 {after} には 1 つもありません。",
    )
    figure = Figure(328, 150, description)
    draw_columns(figure, 30, before, moved)
    draw_columns(figure, 208, after, moved)
    middle = 28 + (moved + 0.5) * CELL
    figure.arrow((150, middle), (180, middle))
    return figure
