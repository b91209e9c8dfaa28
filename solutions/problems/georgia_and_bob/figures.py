from solutions.games.drawing import Figure
from solutions.problems.kit.boards import grid


def pairs() -> Figure:
    cells = (2, 4, 7, 8, 12)
    ends = (0, *cells)
    inside = [range(left + 1, right) for left, right in zip(ends[0::2], ends[1::2], strict=True)]
    return grid(
        ["." * cells[-1]],
        row_labels=[""],
        cell=28,
        tokens={(0, cell - 1): "shared" for cell in cells},
        fills={(0, cell - 1): "mark" for gap in inside for cell in gap},
        caption=" ⊕ ".join(str(len(gap)) for gap in inside),
    )
