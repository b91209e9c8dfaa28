"""A parameter: take from 1 to k
パラメータがある：1 個以上 k 個以下を取る"""

from solutions.games import Solver, tabulate


# Every position one move away. The parameter is carried along unchanged.
def moves(game: tuple[int, int]) -> list[tuple[int, int]]:
    n, k = game
    return [(n - take, k) for take in range(1, min(n, k) + 1)]


# Your rule, to be checked against the table.
def guess(game: tuple[int, int]) -> bool:
    n, k = game
    return n % k != 0


solver = Solver(moves)
table = tabulate(solver.wins, range(24), range(1, 9), names=("n", "k"))

# For the proof check: positions too large to search.
large = [(10**6 + i, k) for k in (10, 99) for i in range(20)]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[tuple[int, int]]:
    return list(table.values)


def write(game: tuple[int, int]) -> str:
    n, k = game
    return f"{n} {k}\n"


def answer(game: tuple[int, int]) -> str:
    return "First" if solver.wins(game) else "Second"
