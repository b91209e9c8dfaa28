"""Games whose position is one number."""

from collections.abc import Iterator
from math import gcd, isqrt

from solutions.bench.contest_games.game import ContestGame, grundy, large, nim_sum, wins
from solutions.games import ScoreSolver, SplitSolver, TurnSolver


def is_prime(n: int) -> bool:
    return n > 1 and all(n % d for d in range(2, isqrt(n) + 1))


def factors(n: int) -> list[int]:
    found = []
    for d in range(2, isqrt(n) + 1):
        while n % d == 0:
            found.append(d)
            n //= d
    return found + [n] * (n > 1)


def odd_divisor_moves(n: int) -> list[int]:
    return [n - 1, *(n // d for d in range(3, n + 1, 2) if n % d == 0)] if n > 1 else []


def odd_divisor_rule(n: int) -> bool:
    return n == 2 or (n > 2 and n & (n - 1) != 0 and not (n % 4 == 2 and is_prime(n // 2)))


def lasker_moves(n: int) -> list[tuple[int, ...]]:
    return [*((left,) for left in range(n)), *((a, n - a) for a in range(1, n))]


def turtle_moves(n: int) -> list[tuple[int, ...]]:
    return [(), *((a,) for a in range(n)), *((a, b) for a in range(n) for b in range(a))]


def is_fibonacci(n: int) -> bool:
    return any(isqrt(m) ** 2 == m for m in (5 * n * n - 4, 5 * n * n + 4))


def multiply_wins(n: int) -> bool:
    """From 1, multiply by 2 to 9; whoever reaches n wins."""
    return wins(lambda p: [p * k for k in range(2, 10)] if p < n else [])(1)


def multiply_rule(n: int) -> bool:
    while n > 18:
        n = -(-n // 18)
    return n <= 9


def doubling_wins(n: int) -> bool:
    """From 1, go to 2x or 2x + 1; whoever passes n loses."""
    return wins(lambda x: [y for y in (2 * x, 2 * x + 1) if y <= n])(1)


def doubling_rule(n: int) -> bool:
    x, turn = 1, 0
    while x <= n:
        x, turn = 2 * x + (turn != n.bit_length() % 2), 1 - turn
    return turn == 0


def xor_splits(n: int) -> Iterator[tuple[int, int]]:
    return ((a, a ^ n) for a in range(1, n) if a ^ n < n)


def _xor_split_moves(parts: tuple[int, ...]) -> list[tuple[int, int]]:
    return [split for part in parts for split in xor_splits(part)]


def greed_rule(n: int) -> int:
    lead, sign = 0, 1
    while n:
        taken = n // 2 if n % 4 == 2 or n == 4 else 1
        lead, sign, n = lead + sign * taken, -sign, n - taken
    return lead


def halving_rule(n: int) -> int:
    while n % 2:
        n //= 2
    return n // 2


_FIBONACCI_NIM = wins(lambda p: [(p[0] - t, min(2 * t, p[0] - t)) for t in range(1, min(p) + 1)])
_DOUBLING_LIMIT = wins(lambda p: [(p[0] - t, t) for t in range(1, min(p) + 1)])
_XOR_SPLIT = wins(_xor_split_moves)
_ROW = SplitSolver[int](lambda n: [(a, n - t - a) for t in (1, 2) for a in range(n - t + 1)])
_EVEN_OR_ODD = TurnSolver[tuple[int, bool]](
    lambda p: [(p[0] - t, not p[1]) for t in range(1 + p[1], p[0] + 1, 2)], lambda p: p[1]
)
_GREED = ScoreSolver[int](lambda n: [(t, n - t) for t in {1, 1 if n % 2 else n // 2} if n])

GAMES = [
    ContestGame(
        "take 1, 3 or 4",
        wins(lambda n: [n - t for t in (1, 3, 4) if t <= n]),
        (range(40),),
        lambda n: n % 7 not in (0, 2),
        large,
    ),
    ContestGame(
        "take a power of two",
        wins(lambda n: [n - (1 << k) for k in range(n.bit_length())]),
        (range(60),),
        lambda n: n % 3 != 0,
        large,
    ),
    ContestGame(
        "take a prime power",
        wins(lambda n: [n - t for t in range(1, n + 1) if len(set(factors(t))) <= 1]),
        (range(60),),
        lambda n: n % 6 != 0,
        large,
    ),
    ContestGame(
        "divide by an odd divisor or take 1", wins(odd_divisor_moves), (range(1, 150),), odd_divisor_rule, large
    ),
    ContestGame(
        "Lasker's Nim",
        SplitSolver(lasker_moves).grundy,
        (range(1, 40),),
        lambda n: n + (n % 4 == 3) - (n % 4 == 0),
        large,
    ),
    ContestGame(
        "Mock Turtles", SplitSolver(turtle_moves).grundy, (range(32),), lambda n: 2 * n + 1 - n.bit_count() % 2, large
    ),
    ContestGame(
        "Ruler",
        SplitSolver[int](lambda n: [tuple(range(a, n)) for a in range(1, n + 1)]).grundy,
        (range(1, 50),),
        lambda n: n & -n,
        large,
    ),
    ContestGame(
        "Fibonacci Nim",
        lambda n: _FIBONACCI_NIM((n, n - 1)),
        (range(2, 70),),
        lambda n: not is_fibonacci(n),
        lambda r: r.randint(2, 3000),
    ),
    ContestGame(
        "take no more than the last move",
        lambda n: _DOUBLING_LIMIT((n, n - 1)),
        (range(2, 70),),
        lambda n: n & (n - 1) != 0,
        lambda r: large(r) + 1,
    ),
    ContestGame(
        "take up to half, Grundy numbers", grundy(lambda n: range(n - n // 2, n)), (range(1, 80),), halving_rule, large
    ),
    ContestGame(
        "take at least half",
        grundy(lambda n: range(n // 2 + 1) if n else []),
        (range(100),),
        lambda n: n.bit_length(),
        large,
    ),
    ContestGame(
        "subtract a proper divisor",
        wins(lambda n: [n - d for d in range(1, n) if n % d == 0]),
        (range(1, 60),),
        lambda n: n % 2 == 0,
        large,
    ),
    ContestGame(
        "subtract any divisor",
        grundy(lambda n: [n - d for d in range(1, n + 1) if n % d == 0]),
        (range(1, 80),),
        lambda n: (n & -n).bit_length(),
        large,
    ),
    ContestGame("multiply by 2 to 9", multiply_wins, (range(2, 400),), multiply_rule, lambda r: large(r) + 1),
    ContestGame("double, or double and add 1", doubling_wins, (range(1, 130),), doubling_rule, large),
    ContestGame(
        "split into two with the same xor",
        lambda n: _XOR_SPLIT((n,)),
        (range(1, 64),),
        lambda n: n.bit_count() % 2 == 0,
        large,
    ),
    ContestGame(
        "ring of coins",
        lambda n: n <= 2 or not all(_ROW.wins(n - t) for t in (1, 2)),
        (range(1, 40),),
        lambda n: n <= 2,
        large,
    ),
    ContestGame(
        "even takes against odd takes",
        lambda n: _EVEN_OR_ODD.wins((n, True)),
        (range(1, 40),),
        lambda n: n % 2 == 0,
        large,
    ),
    ContestGame(
        "go to a proper divisor, stuck wins",
        wins(lambda n: [d for d in range(2, n) if n % d == 0], True),
        (range(1, 120),),
        lambda n: len(factors(n)) != 2,
        large,
    ),
    ContestGame(
        "divide by a prime power",
        grundy(lambda n: [n // d for d in range(2, n + 1) if n % d == 0 and len(set(factors(d))) == 1]),
        (range(1, 150),),
        lambda n: nim_sum(factors(n).count(p) for p in set(factors(n))),
        large,
    ),
    ContestGame("take 1 or half, for score", _GREED.score, (range(1, 80),), greed_rule, large),
    ContestGame(
        "take a coprime number",
        grundy(lambda n: [n - t for t in range(1, n + 1) if gcd(n, t) == 1]),
        (range(1, 100),),
        lambda n: 1 if n == 1 else n % 2 * sum(map(is_prime, range(factors(n)[0] + 1))),
        lambda r: r.randint(1, 600),
    ),
    ContestGame(
        "take 1 to 3, the last loses",
        wins(lambda n: range(max(n - 3, 0), n), True),
        (range(1, 40),),
        lambda n: n % 4 != 1,
        large,
    ),
]
