"""The figures of the chapter on Nim."""

from solutions.examples.nim import gaps
from solutions.games.drawing import Figure
from solutions.games.language import tr

STONE = 22


def bundles() -> Figure:
    piles = (3, 5, 6)
    figure = Figure(
        260,
        150,
        tr(
            "Piles of 3 = 2 + 1, 5 = 4 + 1 and 6 = 4 + 2. There are two bundles of each size.",
            "3 = 2 + 1、5 = 4 + 1、6 = 4 + 2 の 3 山です。どの大きさの束も 2 つずつあります。",
        ),
    )
    for size, left in [(4, 48), (2, 156), (1, 220)]:
        figure.text((left + size * STONE / 2, 14), size, size=12, fill="muted")
        for row, pile in enumerate(piles):
            if pile & size:
                y = 46 + 40 * row
                figure.rect((left - 3, y - 14), size * STONE + 6, 28, fill="shade", stroke="muted", radius=14)
                for stone in range(size):
                    figure.circle((left + (stone + 0.5) * STONE, y), 9, fill="mark", stroke="muted")
    for row, pile in enumerate(piles):
        figure.text((20, 46 + 40 * row), pile, bold=True)
    return figure


def strip() -> Figure:
    before, after = (1, 5, 8), (1, 3, 8)
    figure = Figure(
        328,
        170,
        tr(
            f"Coins on the cells {before} have the gaps {gaps(before)} from the right. On {after} they have {gaps(after)}.",
            f"コインが {before} にあると、隙間は右から {gaps(before)} です。{after} では {gaps(after)} になります。",
        ),
    )
    cell = 32
    for top, coins in [(8, before), (98, after)]:
        for i in range(10):
            figure.rect((4 + cell * i, top), cell, cell, fill="none" if i in coins else "shade")
        for step, (coin, gap) in enumerate(zip(coins[::-1], gaps(coins), strict=True), 1):
            figure.circle((4 + cell * (coin + 0.5), top + cell / 2), 11, fill="first", stroke="none")
            middle, odd = 4 + cell * (coin - gap / 2), step % 2 == 1
            figure.text((middle, top + cell + 13), gap, bold=odd)
            figure.text((middle, top + cell + 29), tr(f"step {step}", f"{step} 段目"), size=12, fill="muted")
    source, target = ((4 + cell * (coins[1] + 0.5), 8 + cell / 2) for coins in (before, after))
    figure.arrow(source, target, gap=12)
    return figure
