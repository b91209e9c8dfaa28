"""Many piles: take 1 or 2 from one of them
山がいくつもある：1 つの山から 1 個か 2 個取る"""

from collections.abc import Iterator

from solutions.games import Solver, all_lists, tabulate

Piles = tuple[int, ...]


# Every position one move away.
def moves(piles: Piles) -> Iterator[Piles]:
    for i, pile in enumerate(piles):
        for take in (1, 2):
            if take <= pile:
                yield (*piles[:i], pile - take, *piles[i + 1 :])


# Your rule, to be checked against the table.
def guess(piles: Piles) -> bool:
    return sum(piles) % 3 != 0


solver = Solver(moves)
table = tabulate(solver.wins, all_lists(range(1, 8), lengths=[1, 2, 3]))

# For the proof check: positions too large to search.
large = [tuple(range(100, 100 + count)) for count in range(1, 12)]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[Piles]:
    return list(table.values)


def write(piles: Piles) -> str:
    return f"{len(piles)}\n{' '.join(map(str, piles))}\n"


def answer(piles: Piles) -> str:
    return "First" if solver.wins(piles) else "Second"
