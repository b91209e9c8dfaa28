"""Prime Factor Game's larger inputs. Most are lost or nearly so, where one wrong exponent changes the answer."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.prime_factor_game.rules import is_prime

MOST = 10**8


def prime_up_to(n: int) -> int:
    return next(filter(is_prime, range(n, 1, -1)))


def mid_size(rng: Random) -> Iterator[int]:
    yield from [MOST, MOST - 1, 2**26, 3**16, 6**10, 2**11 * 3**9, 2**8 * 3**9 * 5, 2**9 * 3**8 * 5, 2**16 * 3]
    yield from [2**twos * 3 for twos in range(10, 15)]
    yield from [2 * 3 * 5 * 7 * 11 * 13 * 17, 2 * 3 * 5 * 7 * 11 * 13 * 17 * 19, 2**4 * 3**5 * 7, 2**6 * 3**4 * 5**2]
    for size in ladder(rng, 11, 4999, 8):
        prime = prime_up_to(size)
        yield from [2 * prime**2, 4 * prime**2, prime * prime_up_to(prime - 1), prime * prime_up_to(MOST // prime)]
    yield from ladder(rng, 1001, MOST, 16)


LARGEST = {
    "prime": lambda rng: prime_up_to(MOST),
    "twice_a_prime": lambda rng: 2 * prime_up_to(MOST // 2),
    "two_large_primes": lambda rng: 9973 * 10007,
    "square_of_a_prime": lambda rng: 9973**2,
}
