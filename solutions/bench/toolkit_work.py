"""The programs that the toolkit's benchmark times, each in a process of its own: `NAME SIZE`."""

import sys
from collections.abc import Callable, Iterator
from itertools import count

Pair = tuple[int, int]


def moves(apples: Pair) -> Iterator[Pair]:
    """Harlequin with two colours. Its moves are so cheap that the solver's own cost shows."""
    x, y = apples
    if x:
        yield x - 1, y
    if y:
        yield x, y - 1
    if x and y:
        yield x - 1, y - 1


def table(side: int) -> object:
    from solutions.games import Solver, tabulate  # Imported here, so that the peers do not pay for it.

    return tabulate(Solver(moves).wins, range(side), range(side)).values


def table_by_dict(side: int) -> object:
    memo: dict[Pair, bool] = {}

    def wins(position: Pair) -> bool:
        if position in memo:
            return memo[position]
        won = False
        for after in moves(position):
            if not wins(after):
                won = True
                break
        memo[position] = won
        return won

    return {(x, y): wins((x, y)) for x in range(side) for y in range(side)}


def octal_period(heaps: int) -> object:
    from solutions.games import octal

    game = octal("0.356", limit=heaps)
    game.period()
    return [game.grundy(heap) for heap in range(heaps)]


def octal_by_loop(heaps: int) -> object:
    """The Grundy numbers of 0.356, straight from its rules. It does not even look for the period."""
    values = [0]
    for n in range(1, heaps):
        reached = {values[n - 1]}
        if n == 2:
            reached.add(0)
        if n > 3:
            reached.add(values[n - 3])
        reached |= {values[a] ^ values[rest - a] for rest in (n - 2, n - 3) for a in range(1, rest // 2 + 1)}
        values.append(next(value for value in count() if value not in reached))
    return values


WORK: dict[str, Callable[[int], object]] = {
    work.__name__: work for work in (table, table_by_dict, octal_period, octal_by_loop)
}

if __name__ == "__main__":
    WORK[sys.argv[1]](int(sys.argv[2]))
