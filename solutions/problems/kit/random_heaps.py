"""Random cases for games whose position is a row of heaps."""

from collections.abc import Sequence
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import random_list


def random_heaps(rng: Random, solver: Solver[tuple[int, ...]], least: int, most: Sequence[int]) -> tuple[int, ...]:
    """Up to `len(most)` heaps. When there are n, each has from `least` to `most[n - 1]` stones."""
    count = rng.randint(1, len(most))
    heaps = random_list(rng, count, least, most[count - 1])
    # Few uniform cases are lost for the first player, so take a step to a lost one half of the time.
    lost = [after for after in solver.winning_moves(heaps) if min(after) >= least]
    return rng.choice(lost) if lost and rng.randrange(2) else heaps
