from solutions.games import Solver
from solutions.problems.attack_on_red_kingdom.rules import Amounts

for amounts in Amounts(1, 2, 3), Amounts(5, 5, 1):
    print(amounts)
    grundy = Solver(amounts.pile_moves).grundy
    for last in "XYZ":
        print(last, "".join(str(grundy((size, last))) for size in range(44)))
