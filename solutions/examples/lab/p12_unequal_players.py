"""Unequal players: the first takes 2 or 3, the second 1 or 2
2 人の手が違う：先手は 2 個か 3 個、後手は 1 個か 2 個取る"""

from solutions.games import TurnSolver, tabulate

State = tuple[int, bool]  # The heap, and whether it is the first player's turn.


# Every position one move away.
def moves(state: State) -> list[State]:
    heap, first = state
    return [(heap - take, not first) for take in ((2, 3) if first else (1, 2)) if take <= heap]


# Your rule, to be checked against the table.
def guess(heap: int) -> bool:
    return heap >= 2


# Whoever cannot move loses. For another ending, pass `result`.
solver = TurnSolver(moves, first_to_move=lambda state: state[1])
table = tabulate(lambda heap: solver.wins((heap, True)), range(60), wrap=10)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[int]:
    return list(table.values)


def write(heap: int) -> str:
    return f"{heap}\n"


def answer(heap: int) -> str:
    return "First" if solver.wins((heap, True)) else "Second"
