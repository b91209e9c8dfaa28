from solutions.games import show, tabulate
from solutions.problems.prime_factor_game.rules import SOLVER


def wins(exponents: tuple[int, int]) -> bool:
    a, b = exponents
    return SOLVER.wins(2**a * 3**b)


show(tabulate(wins, range(6), range(6), names=("a", "b")))
