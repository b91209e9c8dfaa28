"""Find the rule of a table, then try to break it.

`features` lists what can be read off a position, and `growth` builds terms from that. `conditions` turns terms into
claims, which `logic` and `pieces` join into formulas that fit a sample. `trial` tests those on all the `evidence`.
If none survives, `summary` shrinks each position to the few numbers that decide its value, and `search` starts again.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from solutions.games.guesses import require_table
from solutions.games.patterns import sequences
from solutions.games.patterns.evidence import Evidence
from solutions.games.patterns.features import Shape
from solutions.games.patterns.own import own_features
from solutions.games.patterns.question import questions
from solutions.games.patterns.search import FEWEST_POSITIONS, RuleSearch
from solutions.games.patterns.suggestions import Suggestions
from solutions.games.table import Table

__all__ = ["Suggestions", "suggest"]


def suggest(
    table: Table,
    *,
    features: Iterable[Callable[[Any], int]] | Mapping[str, Callable[[Any], int]] = (),
    beyond: Iterable[Any] | None = None,
) -> Suggestions:
    """The rules that fit every position of a table and survived a test on larger ones, the plainest first.

    A rule that could fit by luck is left out, so a tiny table gets none. A period is proved when the table is that
    of a `HeapGame`'s `grundy` or `wins`, and reaches far enough. Every other rule is only evidence.

    Args:
        table: What `tabulate` returned. Its function is called again, on the positions beyond it.
        features: Your own functions from a position to an integer or a bool, for rules to use beside the built-in
            ones. Give a dict to name them.
        beyond: Larger positions to test on, the cheapest first; it may be endless. Without it, a `range` is
            extended, and from any other list the largest fifth is kept aside. With `()`, nothing more is solved.
    """
    require_table(table)
    own, count = own_features(features, table), len(table.values)
    try:
        set(table.values.values())
    except TypeError:  # Lists of winning moves, say: no rule here is about such values.
        return Suggestions([], count)
    if not count:
        return Suggestions([], count)
    if proved := sequences.proved_period(table, questions(table.values, table.plain)[0]):
        return Suggestions([proved.rule(Evidence(table, ()), Shape([0], table.names, {}))], count)
    if count < FEWEST_POSITIONS:
        return Suggestions([], count)
    return RuleSearch(table, own, beyond).suggestions()
