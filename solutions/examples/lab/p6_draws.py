"""Cycles and draws: take 3, or add 3 to an odd heap
ループと引き分け：3 個取るか、奇数の山に 3 個足す"""

from solutions.games import CyclicSolver, Outcome, tabulate


# Every position one move away.
def moves(heap: int) -> list[int]:
    taken = [heap - 3] if heap >= 3 else []
    added = [heap + 3] if heap % 2 == 1 else []
    return taken + added


# Your rule, to be checked against the table.
def guess(heap: int) -> Outcome:
    return Outcome.WIN if heap // 3 % 2 else Outcome.LOSS


solver = CyclicSolver(moves)
table = tabulate(solver.outcome, range(60), wrap=12)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[int]:
    return list(table.values)


def write(heap: int) -> str:
    return f"{heap}\n"


def answer(heap: int) -> str:
    return {Outcome.WIN: "First", Outcome.LOSS: "Second", Outcome.DRAW: "Draw"}[solver.outcome(heap)]
