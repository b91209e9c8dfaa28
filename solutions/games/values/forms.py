"""Canonical forms. Each value is stored once, so two games are equal exactly when their forms are one object."""

import gc
import weakref
from collections.abc import Callable, Collection, Hashable, Iterable
from fractions import Fraction
from typing import TypeVar

from solutions.games.values.dyadic import Number
from solutions.games.values.effort import after_heavy_work, spend

Leaf = tuple[Number, int, int]
"""(x, n, m) stands for x + n·↑ + *m."""
Side = frozenset["Form"]
Options = tuple[Side, Side]
Stop = Number | float
NO_MOVES: Side = frozenset()


class Form:
    """A leaf, which is kept as three numbers however deep its game tree is, or a pair of option sets.

    A number has no options here: while anything else is left, no player needs to move in a number.
    """

    __slots__ = ("__weakref__", "at_least", "leaf", "left_stop", "options", "right_stop")

    def __init__(self, leaf: Leaf | None, options: Options | None, left_stop: Stop, right_stop: Stop) -> None:
        self.leaf = leaf
        self.options = options
        # The number that play reaches when Left starts, and when Right starts.
        self.left_stop = left_stop
        self.right_stop = right_stop
        # The comparisons made so far.
        self.at_least: dict[Form, bool] = {}

    @property
    def number(self) -> Number | None:
        """The number that this game equals, if any."""
        return None if self.leaf is None or self.leaf[1] or self.leaf[2] else self.leaf[0]


_leaves: dict[Leaf, Form] = {}
_branches: dict[Options, Form] = {}


def leaf(x: Number, ups: int = 0, star: int = 0) -> Form:
    """The form of x + ups·↑ + *star."""
    if x.denominator == 1:
        x = x.numerator
    key = x, ups, star
    form = _leaves.get(key)
    if form is None:
        # Stops are only compared, and floats compare fast. A float is used only where it is exact.
        fits_a_float = x.numerator.bit_length() <= 53 and x.denominator.bit_length() <= 1000
        stop = float(x) if fits_a_float else x
        form = _leaves[key] = Form(key, None if ups or star else (NO_MOVES, NO_MOVES), stop, stop)
    return form


def exact(stop: Stop) -> Number:
    """A stop as a number to do arithmetic with."""
    if isinstance(stop, float):
        return int(stop) if stop.is_integer() else Fraction(stop)
    return stop


def branch(left: Side, right: Side) -> Form:
    """The form with these options, which must be canonical already and not those of a leaf."""
    key = left, right
    form = _branches.get(key)
    if form is None:
        stops = max([option.right_stop for option in left]), min([option.left_stop for option in right])
        form = _branches[key] = Form(None, key, *stops)
    return form


def options_of(form: Form) -> Options:
    """Left's and Right's options. A leaf gets them on first use."""
    if form.options is None:
        assert form.leaf is not None
        x, ups, star = form.leaf
        if ups == 0:
            spend(10 * star)
            ahead = behind = frozenset(leaf(x, 0, smaller) for smaller in range(star))
        elif abs(ups) == 1 and star == 1:
            ahead, behind = frozenset([leaf(x), leaf(x, 0, 1)]), frozenset([leaf(x)])
        else:
            ahead, behind = frozenset([leaf(x)]), frozenset([leaf(x, ups - 1 if ups > 0 else ups + 1, star ^ 1)])
        form.options = (ahead, behind) if ups >= 0 else (behind, ahead)
    return form.options


def _forget_unused_forms() -> None:
    """Keep only the forms that something still refers to. Tables of weak references would slow every look-up."""
    references = []
    for table in (_leaves, _branches):
        for form in table.values():
            form.at_least.clear()
            references.append(weakref.ref(form))
        table.clear()
    gc.collect()
    for form in filter(None, (reference() for reference in references)):
        if form.leaf:
            _leaves[form.leaf] = form
        else:
            _branches[options_of(form)] = form


after_heavy_work.append(_forget_unused_forms)
ZERO = leaf(0)

Node = TypeVar("Node", bound=Hashable)
Result = TypeVar("Result")


def bottom_up(
    root: Node,
    known: dict[Node, Result],
    children: Callable[[Node], tuple[Collection[Node], Collection[Node]]],
    combine: Callable[[Node, list[Result], list[Result]], Result],
) -> Result:
    """Recursion over left and right children, with `known` as its memo and a list in place of the call stack."""
    stack: list[tuple[Node, tuple[Iterable[Node], Iterable[Node]] | None]] = [(root, None)]
    while stack:
        node, sides = stack.pop()
        if sides is not None:
            known[node] = combine(node, [known[child] for child in sides[0]], [known[child] for child in sides[1]])
        elif node not in known:
            left, right = sides = children(node)
            spend(10 + len(left) + len(right))
            stack.append((node, sides))
            stack += [(child, None) for side in sides for child in side if child not in known]
    return known[root]
