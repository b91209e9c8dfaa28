"""Cycles and draws: take 3, or add 3 to an odd heap
ループと引き分け：3 個取るか、奇数の山に 3 個足す"""

from solutions.games import CyclicSolver, Outcome, tabulate


def moves(heap: int) -> list[int]:
    taken = [heap - 3] if heap >= 3 else []
    added = [heap + 3] if heap % 2 == 1 else []
    return taken + added


def guess(heap: int) -> Outcome:
    return Outcome.WIN if heap // 3 % 2 else Outcome.LOSS


table = tabulate(CyclicSolver(moves).outcome, range(60), wrap=12)
