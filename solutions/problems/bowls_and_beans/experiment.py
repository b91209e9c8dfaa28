from solutions.games import show, tabulate
from solutions.problems.bowls_and_beans.rules import solver

REACHES = (1, 2, 1, 3, 2, 5, 2)


def two_beans(bowls: tuple[int, int]) -> int:
    return solver(REACHES).grundy(tuple(bowls.count(i) for i in range(8)))


show(tabulate(two_beans, range(8), range(8), names=("i", "j")))
