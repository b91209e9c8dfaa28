from solutions.games import Rows, Solver, show
from solutions.problems.dividing_game.rules import smaller_divisors

grundy = Solver(smaller_divisors).grundy
groups: dict[int, list[str]] = {}
for n in range(1, 41):
    groups.setdefault(grundy(n), []).append(str(n))
show(Rows(["g(n)", "n"], [(value, ", ".join(group)) for value, group in groups.items()]))
