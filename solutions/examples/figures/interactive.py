"""The figure of the chapter on interactive games."""

from itertools import pairwise

from solutions.examples.interactive import winning_takes
from solutions.games.drawing import Figure
from solutions.games.language import tr

STONES, CELL = 10, 30


def one_game() -> Figure:
    """The program's moves arch over the row of heaps. The judge, which always takes 1, goes under it."""
    best, heaps = winning_takes(STONES), [STONES]
    while heaps[-1]:
        heaps.append(heaps[-1] - (best[heaps[-1]] or 1))
    route = " → ".join(map(str, heaps))
    description = tr(
        f"The heap goes {route}. Each move of the program ends on a losing heap.",
        f"石の個数は {route} と変わります。プログラムの手は、必ず負け局面で終わります。",
    )
    figure = Figure(CELL * (STONES + 1) + 8, 150, description)

    def x(stones: int) -> float:
        return 4 + CELL * (STONES - stones + 0.5)

    for stones, take in enumerate(best):
        figure.rect((x(stones) - CELL / 2, 52), CELL, 46, fill="win" if take else "lose")
        figure.text((x(stones), 66), stones, bold=True)
        figure.text((x(stones), 86), tr("W", "勝") if take else tr("L", "負"), size=12)
    for before, after in pairwise(heaps):
        edge, far = (52, 30) if best[before] else (98, 120)
        figure.line([(x(before), edge), (x(before), far), (x(after), far)])
        figure.arrow((x(after), far), (x(after), edge))
    figure.text((4, 14), tr("program", "プログラム"), anchor="start", fill="first")
    figure.text((4, 136), tr("judge", "ジャッジ"), anchor="start", fill="second")
    return figure
