"""Computes the cells of a table, and warns early if that will take very long."""

import warnings
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from statistics import median_low
from sys import maxsize
from typing import Any

from solutions.games.budget import GameError
from solutions.games.language import tr
from solutions.games.meter import Meter

UNWATCHED = 2500  # A table of so few cells is simply computed.
SLOW_LINES = 300_000_000  # of Python: about a quarter of a minute
SAMPLES = 1000  # cells whose work is counted, which slows them down
RECENT = 3  # A solver may do a whole row's work in one cell, so no single sample is believed.


class SlowTableWarning(GameError, UserWarning):
    """`tabulate` warns with this as soon as it sees that a table will take very long, and carries on.

    To stop there instead, call `warnings.simplefilter("error", SlowTableWarning)`. It is then raised as a `GameError`.
    """


def fill_in(
    function: Callable[[Any], object], where: Callable[[Any], object] | None, positions: Iterator[Any], cells: int
) -> dict[Any, Any]:
    """The value of each position that passes `where`. `cells` counts the positions."""
    values: dict[Any, Any] = {}

    def fill(some: Iterator[Any]) -> None:
        values.update({position: function(position) for position in (filter(where, some) if where else some)})

    stride, rng, done = max(cells // SAMPLES, 50), Random(0), 0
    samples: list[int] = []
    while cells > UNWATCHED and done < cells:
        gap = rng.randrange(stride, 2 * stride)  # An even step could stay in one cheap column.
        fill(islice(positions, gap))
        done += gap + 1
        meter = Meter(maxsize)
        meter.run(fill, islice(positions, 1))
        samples.append(maxsize - meter.left)
        if len(samples) >= RECENT and median_low(samples[-RECENT:]) * (cells - done) > SLOW_LINES:
            warnings.warn(_slow(cells), stacklevel=3)
            break
    fill(positions)
    return values


def _slow(cells: int) -> SlowTableWarning:
    return SlowTableWarning(
        tr(
            f"At this rate the table's {cells:,} cells will take very long. "
            "Use smaller ranges: a few hundred cells usually show the rule.",
            f"この調子では、{cells:,} マスの表の計算に非常に長い時間がかかります。"
            "範囲を狭めてください。規則を探すだけなら、たいてい数百マスで足ります。",
        )
    )
