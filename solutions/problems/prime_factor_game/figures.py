from solutions.games.drawing import Figure
from solutions.problems.kit.boards import piles


def as_piles() -> Figure:
    """The exponents of 720, with the stones of its winning move ringed."""
    factors = {2: 4, 3: 2, 5: 1}
    twos, threes, fives = factors.values()
    return piles(
        list(factors.values()),
        labels=[f"p = {prime}" for prime in factors],
        highlight=[(0, under) for under in range(threes ^ fives, twos)],
    )
