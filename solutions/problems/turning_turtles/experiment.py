from itertools import combinations

from solutions.problems.turning_turtles.rules import SOLVER


def row(heads: tuple[int, ...]) -> str:
    return "".join("H" if i in heads else "T" for i in range(1, 8))


for count in 1, 2, 3:
    print(f"{count}:")
    for heads in combinations(range(1, 8), count):
        if not SOLVER.wins(row(heads)):
            print("  ", row(heads), heads)
