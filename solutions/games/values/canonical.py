"""Simplification: from any options to the one smallest form of the same value."""

from collections.abc import Iterable

from solutions.games.values.dyadic import simplest
from solutions.games.values.effort import after_heavy_work, spend
from solutions.games.values.forms import Form, Options, Side, branch, exact, leaf, options_of
from solutions.games.values.order import at_least

LEFT, RIGHT = 0, 1

_simplified: dict[Options, Form] = {}
after_heavy_work.append(_simplified.clear)


def canonical(left: Iterable[Form], right: Iterable[Form]) -> Form:
    """The canonical form of {left | right}."""
    key = _undominated(left, LEFT), _undominated(right, RIGHT)
    form = _simplified.get(key)
    if form is None:
        form = _simplified[key] = _simplify(*key)
    return form


def _at_most(g: Form, h: Form) -> bool:
    return at_least(h, g)


def _undominated(options: Iterable[Form], player: int) -> Side:
    """Drop each option that is no better for the player than another one."""
    as_good = _at_most if player == RIGHT else at_least
    best: list[Form] = []
    for option in set(options):
        if len(best) > 4:  # Fewer rivals are not worth the cost of counting.
            spend(len(best))
        for rival in best:
            if as_good(rival, option):
                break
        else:
            best = [rival for rival in best if not as_good(option, rival)]
            best.append(option)
    return frozenset(best)


def _simplify(left: Side, right: Side) -> Form:
    low = max([option.right_stop for option in left]) if left else None
    high = min([option.left_stop for option in right]) if right else None
    if low is None or high is None or low <= high:
        # The simplicity theorem: if some number is ≤ no Left option and ≥ no Right one, the game is the simplest such.
        floor, ceiling = (None if stop is None else exact(stop) for stop in (low, high))
        number = simplest(
            floor,
            ceiling,
            low_fits=floor is None or not any(at_least(option, leaf(floor)) for option in left),
            high_fits=ceiling is None or not any(at_least(leaf(ceiling), option) for option in right),
        )
        if number is not None:
            return leaf(number)
    assert low is not None and high is not None
    game = Form(None, (left, right), low, high)
    left, right = _without_reversible(game, left, LEFT), _without_reversible(game, right, RIGHT)
    return (low == high and _as_leaf(left, right)) or branch(left, right)


def _without_reversible(game: Form, options: Side, player: int) -> Side:
    """Bypass each move that the opponent can answer so as to stand at least as well as before it."""
    as_good = _at_most if player == RIGHT else at_least
    kept, unchecked = [], list(options)
    seen = set(options)
    while unchecked:
        option = unchecked.pop()
        for reply in (option.options or options_of(option))[1 - player]:
            if as_good(game, reply):
                further = options_of(reply)[player] - seen
                seen |= further
                unchecked += further
                break
        else:
            kept.append(option)
    return options if len(kept) == len(seen) else _undominated(kept, player)


def _as_leaf(left: Side, right: Side) -> Form | None:
    """The number + ups + star that has just these options, if there is one."""
    lefts, rights = ([option.leaf for option in side if option.leaf] for side in (left, right))
    if len(lefts) < len(left) or len(rights) < len(right):
        return None
    (x, left_ups, left_star), (_, right_ups, right_star) = lefts[0], rights[0]
    guesses = [(1, 1), (-1, 1), (right_ups + 1, right_star ^ 1), (left_ups - 1, left_star ^ 1)]
    for ups, star in [(0, len(left))] if left == right else [guess for guess in guesses if guess[0]]:
        if options_of(leaf(x, ups, star)) == (left, right):
            return leaf(x, ups, star)
    return None
