"""Lists the losing positions of a table so that the eye can find what they share."""

from collections import defaultdict
from itertools import accumulate, pairwise
from typing import Any

from solutions.games.guesses import require_table
from solutions.games.language import tr
from solutions.games.rows import Rows
from solutions.games.sizes import size
from solutions.games.solver import Outcome
from solutions.games.table import Table

MAX_GROUPS = 16
MAX_IN_A_GROUP = 24
MAX_WIDTH = 200  # characters


def losing_positions(table: Table) -> Rows:
    """The positions that lose, or have the value 0, in groups: by their length, or by a parameter.

    Single numbers come with their differences. A long group, and a long list of groups, is cut short with "…".
    """
    require_table(table)
    losing = sorted((p for p, value in table.values.items() if value is Outcome.LOSS or value == 0), key=size)
    heading = tr("Losing positions", "負け局面")
    if all(isinstance(position, int) for position in losing):
        losing.sort()
        rows = [
            (table.names[0], _listed(losing)),
            (tr("differences", "階差"), _listed([b - a for a, b in pairwise(losing)])),
        ]
        return Rows([tr("List", "列"), heading], rows[: len(losing)])
    name, groups = _groups(table, losing)
    rows = [(str(key), _listed(groups[key])) for key in sorted(groups)]
    return Rows([name, heading], rows if len(rows) <= MAX_GROUPS else [*rows[:MAX_GROUPS], ("…", "…")])


def _groups(table: Table, losing: list[Any]) -> tuple[str, dict[int, list[Any]]]:
    groups: dict[int, list[Any]] = defaultdict(list)
    positions = list(table.values)
    if all(isinstance(p, tuple) and len(p) == len(positions[0]) for p in positions):
        places = [i for i in range(len(positions[0])) if all(isinstance(p[i], int) for p in positions)]
        if places:
            # The coordinate with the fewest values is the likeliest parameter.
            place = min(places, key=lambda i: len({p[i] for p in positions}))
            for position in losing:
                groups[position[place]].append(position)
            named = len(table.names) >= len(positions[0])
            return table.names[place] if named else tr(f"Item {place + 1}", f"第 {place + 1} 成分"), groups
    for position in losing:
        groups[len(position) if isinstance(position, tuple | frozenset | str) else size(position)[1]].append(position)
    return tr("Length", "長さ"), groups


def _listed(positions: list[Any]) -> str:
    shown = [
        f"{{{', '.join(sorted(map(repr, p), key=lambda s: (len(s), s)))}}}" if isinstance(p, frozenset) else repr(p)
        for p in positions[:MAX_IN_A_GROUP]
    ]
    fitting = sum(width <= MAX_WIDTH for width in accumulate(len(text) + 2 for text in shown)) or 1
    return ", ".join(shown[:fitting]) + ", …" * (len(positions) > fitting)
