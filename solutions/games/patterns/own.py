"""Checks the features that the reader adds."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from solutions.games.budget import GameError, brief
from solutions.games.guesses import require_one_argument
from solutions.games.language import tr
from solutions.games.table import Table

Feature = Callable[[Any], int]


def own_features(features: Iterable[Feature] | Mapping[str, Feature] | Feature, table: Table) -> dict[str, Feature]:
    """Each feature by its name."""
    if isinstance(features, Mapping):
        named = {str(name): feature for name, feature in features.items()}
    else:
        named = {}
        for i, feature in enumerate(features if isinstance(features, Iterable) else [features], 1):
            name = getattr(feature, "__name__", "")
            named[name if name.isidentifier() and name not in named else f"feature_{i}"] = feature
    for name, feature in named.items():
        require_one_argument(feature, name)
        for position in table.values:
            if not isinstance(value := feature(position), int):
                raise GameError(
                    tr(
                        f"The feature `{name}` returned {brief(value)} for {brief(position)}. Return an integer or a bool.",
                        f"`{name}` が {brief(position)} で {brief(value)} を返しました。整数か bool を返してください。",
                    )
                )
    return named
