"""The figure of the chapter on thresholds."""

from solutions.examples.threshold import last_card
from solutions.games.cells import label
from solutions.games.drawing import Figure
from solutions.problems.kit.boards import grid

ROW = (9, 3, 6, 5, 1)


def layers() -> Figure:
    thresholds = sorted(ROW)
    rows = [tuple(int(card >= x) for card in ROW) for x in thresholds]
    return grid(
        [(*row, label(last_card(row) == 1)) for row in rows],
        row_labels=[f"x = {x}" for x in thresholds],
        column_labels=[*ROW, "Max"],
        fills={(i, j): "mark" for i, row in enumerate(rows) for j, bit in enumerate(row) if bit},
    )
