"""Sums, negatives and multiples of canonical forms."""

from solutions.games.values.canonical import canonical
from solutions.games.values.effort import after_heavy_work
from solutions.games.values.forms import NO_MOVES, ZERO, Form, Options, bottom_up, branch, leaf, options_of

Pair = tuple[Form, Form]

_sums: dict[Pair, Form] = {}
_negatives: dict[Form, Form] = {}
after_heavy_work.extend([_sums.clear, _negatives.clear])


def add(g: Form, h: Form) -> Form:
    """The game in which each move is a move in g or a move in h."""
    if g is ZERO or h is ZERO:
        return h if g is ZERO else g
    return _sums.get((g, h)) or _sums.get((h, g)) or bottom_up((g, h), _sums, _moves_in_sum, _sum_from_options)


def _moves_in_sum(pair: Pair) -> tuple[list[Pair], list[Pair]]:
    g, h = pair
    if g.leaf and h.leaf:
        return [], []
    (g_left, g_right), (h_left, h_right) = options_of(g), options_of(h)
    return (
        [(option, h) for option in g_left] + [(g, option) for option in h_left],
        [(option, h) for option in g_right] + [(g, option) for option in h_right],
    )


def _sum_from_options(pair: Pair, left: list[Form], right: list[Form]) -> Form:
    g, h = pair
    if g.leaf and h.leaf:
        return leaf(g.leaf[0] + h.leaf[0], g.leaf[1] + h.leaf[1], g.leaf[2] ^ h.leaf[2])
    if g.number is not None or h.number is not None:
        # Adding a number shifts every option, and leaves nothing to simplify.
        return branch(frozenset(left), frozenset(right))
    return canonical(left, right)


def branch_options(form: Form) -> Options:
    """The options of a form, for a walk that stops at leaves."""
    return (NO_MOVES, NO_MOVES) if form.leaf else options_of(form)


def negate(g: Form) -> Form:
    """The game with the players' roles swapped."""
    return bottom_up(g, _negatives, branch_options, _negative_from_options)


def _negative_from_options(g: Form, left: list[Form], right: list[Form]) -> Form:
    return leaf(-g.leaf[0], -g.leaf[1], g.leaf[2]) if g.leaf else branch(frozenset(right), frozenset(left))


def multiply(count: int, g: Form) -> Form:
    """The sum of `count` copies of g, by doubling."""
    if count < 0:
        count, g = -count, negate(g)
    total = ZERO
    for bit in f"{count:b}":
        total = add(total, total)
        if bit == "1":
            total = add(total, g)
    return total
