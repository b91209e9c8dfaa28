from solutions.games import show, tabulate
from solutions.problems.lucky_7_battle.rules import rounds_of, takahashi_wins

rounds = rounds_of("3213", "AATT")


def wins(cell: tuple[int, int]) -> bool:
    number, done = cell
    return takahashi_wins(rounds, done, number)


show(tabulate(wins, range(14), range(5), names=("v", "i")))
