"""Prime Factor Game, as the statement gives it. A position is the number."""

from collections.abc import Iterator
from math import isqrt, prod
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def is_prime(n: int) -> bool:
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def moves(n: int) -> Iterator[int]:
    """Divide by one prime, once or more."""
    divisors = {each for d in range(1, isqrt(n) + 1) if n % d == 0 for each in (d, n // d)}
    for prime in filter(is_prime, sorted(divisors)):
        left = n
        while left % prime == 0:
            left //= prime
            yield left


SOLVER = Solver(moves)


def answer(n: int) -> str:
    return "Alice" if SOLVER.wins(n) else "Bob"


def read(reader: Reader) -> int:
    return reader.integer("N")


def write(n: int) -> str:
    return lines(n)


def tiny() -> range:
    return range(2, 1001)


def random_case(rng: Random) -> int:
    return prod(rng.choices([2, 2, 2, 3, 3, 5, 7, 11], k=rng.randint(5, 7)))
