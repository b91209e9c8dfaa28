from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.fibonacci_nim.rules import winning_takes


def terms(n: int) -> list[int]:
    """Keep taking the largest Fibonacci number that fits."""
    term, following = 1, 2
    while following <= n:
        term, following = following, term + following
    return [term, *terms(n - term)] if n else []


rows = [[n, terms(n), winning_takes((n, n))] for n in (11, 12, 17, 19, 20, 27, 33, 46, 72)]
show(Rows(["N", tr("Terms", "項"), tr("Winning moves", "勝てる手")], rows))
