"""The figures of the chapter on coin turning."""

from functools import partial

from solutions.examples.coin_turning import any_run, crossed, exactly_two, moves, total, value
from solutions.games import Rows, Solver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards, grid, stack

HEADS = frozenset({2, 3, 5})


def row(heads: frozenset[int], turned: frozenset[int], name: str) -> Board:
    coins = range(7)
    return cards(
        [tr("H", "表") if coin in heads else tr("T", "裏") for coin in coins],
        ids=[(name, coin) for coin in coins],
        labels=coins,
        fills={(name, coin): "mark" for coin in heads},
        marks={(name, coin): value(any_run, coin) for coin in sorted(heads)},
        highlight=[(name, coin) for coin in turned],
    )


def winning_run() -> Figure:
    after = min(Solver(partial(moves, any_run)).winning_moves(HEADS), key=sorted)
    return stack(row(HEADS, HEADS ^ after, "before"), row(after, frozenset(), "after"))


def corners() -> Figure:
    rule = crossed(exactly_two, exactly_two)
    values = [[value(rule, (x, y)) for x in range(6)] for y in range(6)]
    return grid(
        values,
        row_labels=range(6),
        column_labels=range(6),
        highlight=[(1, 2), (1, 4), (3, 2)],
        tokens={(3, 4): "shared"},
    )


def larger_options() -> Rows:
    """The definition of 1 ⊗ 2, with a set whose mex is 1 in place of the numbers below 1."""
    a, b, rule = 1, 2, crossed(exactly_two, exactly_two)
    rows = [[f"a* = {x}", *(total(rule, {(x, b), (a, y), (x, y)}) for y in range(b))] for x in (0, 2, 3)]
    return Rows(["", *(f"b* = {y}" for y in range(b))], rows)
