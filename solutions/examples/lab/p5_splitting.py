"""A move splits the game: knock down one or two pins
ゲームが分かれる手：ピンを 1 本か 2 本倒す"""

from solutions.games import SplitSolver, tabulate


# For each move, the independent parts that it leaves.
def moves(pins: int) -> list[tuple[int, int]]:
    return [(left, pins - hit - left) for hit in (1, 2) for left in range(pins - hit + 1)]


# Your rule, to be checked against the table.
def guess(pins: int) -> int:
    return pins % 4


solver = SplitSolver(moves)
table = tabulate(solver.grundy, range(180), wrap=12)

# For the proof check: positions too large to search.
large = range(300, 312)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[int]:
    return list(table.values)


def write(pins: int) -> str:
    return f"{pins}\n"


def answer(pins: int) -> str:
    return "First" if solver.wins(pins) else "Second"
