"""List every losing pile within the constraints: `python -m solutions.problems.grundys_game.sweep`."""

from itertools import count
from operator import xor

CHUNK = 1024


def is_common(value: int) -> bool:
    """Leaving out the lowest bit, an odd number of bits is set. So a xor is common when exactly one side is."""
    return (value >> 1).bit_count() % 2 == 1


def grundy_numbers(top: int) -> list[int]:
    """The exact values for 0 to `top`. That few piles are rare makes this fast, and is not assumed."""
    grundy = [0]
    rare_piles: list[int] = []
    for n in range(1, top + 1):
        reached = {grundy[a] ^ grundy[n - a] for a in rare_piles if 2 * a != n}
        # All other splits give rare values, so this common value is out of reach for good.
        ceiling = next(value for value in count() if value not in reached and is_common(value))
        missing = set(range(ceiling)) - reached
        half = (n + 1) // 2
        for start in range(1, half, CHUNK):
            if not missing:
                break
            stop = min(start + CHUNK, half)
            missing -= set(map(xor, grundy[start:stop], grundy[n - start : n - stop : -1]))
        grundy.append(min(missing, default=ceiling))
        if missing:
            rare_piles.append(n)
    return grundy


if __name__ == "__main__":
    print([n for n, value in enumerate(grundy_numbers(10**6)) if n > 0 and value == 0])
