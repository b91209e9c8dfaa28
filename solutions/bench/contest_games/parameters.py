"""Games whose position is a few numbers: heaps, coordinates or parameters."""

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random

from solutions.bench.contest_games.game import ContestGame, between, grundy, large, nim_sum, wins
from solutions.games import CyclicSolver, Outcome, SplitSolver, TurnSolver

Numbers = tuple[int, ...]


def close(rng: Random) -> Numbers:
    x = large(rng)
    return x, rng.choice([large(rng), max(x + rng.randint(-3, 3), 1), rng.randint(x // 2 + 1, 2 * x)])


def give_half(p: Numbers) -> Iterator[Numbers]:
    x, y = p
    yield from ((x - 2 * i, y + i) for i in range(1, x // 2 + 1))
    yield from ((x + i, y - 2 * i) for i in range(1, y // 2 + 1))


def euclid(p: Numbers) -> list[Numbers]:
    a, b = sorted(p)
    return [(a, left) for left in range(b - a, -1, -a)] if a else []


def euclid_rule(p: Numbers) -> bool:
    a, b = sorted(p)
    return a == b or b > (a + isqrt(5 * a * a)) // 2


def pawns(p: Numbers) -> list[Numbers]:
    n, mine, theirs = p
    return [(n, theirs, to) for to in (mine - 1, mine + 1) if 1 <= to <= n and to != theirs]


def pawns_win(p: Numbers) -> bool:
    return CyclicSolver(pawns).outcome(p) is Outcome.WIN


def pawns_far(rng: Random) -> Numbers:
    n = rng.randint(2, 100)
    return n, *sorted(rng.sample(range(1, n + 1), 2))


def divide_one(p: Numbers) -> list[Numbers]:
    return [(a, heap - a) for heap in p for a in range(1, heap)]


def divide_one_rule(p: Numbers) -> int:
    bits = ((p[0] - 1) | (p[1] - 1)) + 1
    return (bits & -bits).bit_length() - 1


def unequal_limits(p: Numbers) -> list[Numbers]:
    n, mine, theirs = p
    return [(n - t, theirs, mine) for t in range(1, min(n, mine) + 1)]


def multiples(p: Numbers) -> list[Numbers]:
    n, mine, theirs = p
    return [(left, theirs, mine) for left in range(n - mine, -1, -mine)]


def buttons(p: Numbers) -> list[tuple[int, int, int]]:
    mine, theirs, shared = p
    return [(theirs, mine - 1, shared)] * (mine > 0) + [(theirs, mine, shared - 1)] * (shared > 0)


def chocolate(p: Numbers) -> Iterator[Numbers]:
    yield from ((x, p[1]) for x in range(p[0] - p[0] // 2, p[0]))
    yield from ((p[0], y) for y in range(p[1] - p[1] // 2, p[1]))


def chocolate_rule(p: Numbers) -> bool:
    a, b = (n + 1 for n in p)
    return a // (a & -a) != b // (b & -b)


def chocolate_far(rng: Random) -> Numbers:
    x = rng.randint(1, 500)
    return x, ((x + 1) << rng.randint(0, 5)) - rng.randint(0, 1)


def wizards(p: Numbers) -> list[Numbers]:
    a, b = sorted(p)
    powers = {a**k for k in range(1, 7) if a**k <= b}
    return [(a, b % a), *((a, b - power) for power in powers)] if a else []


def wizards_rule(p: Numbers) -> bool:
    a, b = sorted(p)
    return a > 0 and (not wizards_rule((b % a, a)) or b // a % (a + 1) % 2 == 0)


def three_heaps(p: Numbers) -> Iterator[Numbers]:
    yield from ((*p[:i], left, *p[i + 1 :]) for i in range(3) for left in range(p[i]))
    yield from (tuple(heap - t for heap in p) for t in range(1, min(p) + 1))


def cut_strip(p: Numbers) -> list[tuple[Numbers, ...]]:
    n, k = p
    return [((a, k), (n - t - a, k)) for t in range(1, min(n, k) + 1) for a in range(n - t + 1)]


def ring_wins(p: Numbers) -> bool:
    n, k = p
    return not all(_STRIP.wins((n - t, k)) for t in range(1, min(n, k) + 1))


def cards_win(p: Numbers) -> bool:
    """Each holds 1 to n and lays one a turn; a total divisible by m loses, and the first player wins if none does."""
    n, m = p
    State = tuple[frozenset[int], frozenset[int]]

    def moves(hands: State) -> list[State]:
        a, b = hands
        laid = n * (n + 1) - sum(a) - sum(b)
        if len(a) == len(b):
            return [(a - {card}, b) for card in a if (laid + card) % m]
        return [(a, b - {card}) for card in b if (laid + card) % m]

    hand = frozenset(range(1, n + 1))
    return TurnSolver(moves, lambda h: len(h[0]) == len(h[1]), lambda h: None if h[1] else True).wins((hand, hand))


def cards_far(rng: Random) -> Numbers:
    n = rng.randint(1, 1000)
    return n, n + rng.randint(1, 1000)


def lower(p: Numbers, steps: list[Numbers]) -> list[Numbers]:
    return [(p[0] - x, p[1] - y) for x, y in steps if p[0] >= x and p[1] >= y]


_STRIP = SplitSolver(cut_strip)
_CUT = SplitSolver[Numbers](lambda p: [((a, q[1]), (q[0] - a, q[1])) for q in (p, p[::-1]) for a in range(1, q[0])])
SQUARE = (range(1, 17), range(1, 17))
TRIPLES = (list(product(range(1, 21), range(1, 6), range(1, 6))),)

GAMES = [
    ContestGame("take 2i, give i", wins(give_half), (range(15), range(15)), lambda p: abs(p[0] - p[1]) > 1, close),
    ContestGame("Euclid's game", wins(euclid), (range(1, 31), range(1, 31)), euclid_rule, close),
    ContestGame(
        "two pawns in a row",
        pawns_win,
        ([(n, a, b) for n in range(2, 10) for b in range(n + 1) for a in range(1, b)],),
        lambda p: (p[2] - p[1]) % 2 == 0,
        pawns_far,
    ),
    ContestGame("discard one heap, split the other", wins(divide_one), SQUARE, lambda p: p[0] * p[1] % 2 == 0, close),
    ContestGame("discard and split, Grundy numbers", grundy(divide_one), SQUARE, divide_one_rule, close),
    ContestGame(
        "each has a limit of their own",
        wins(unequal_limits),
        TRIPLES,
        lambda p: p[0] <= p[1] or p[1] > p[2] or (p[1] == p[2] and p[0] % (p[1] + 1) != 0),
        between((1, 60), (1, 12), (1, 12)),
    ),
    ContestGame(
        "each takes multiples of their own",
        wins(multiples),
        TRIPLES,
        lambda p: p[0] >= p[1] and p[0] % p[1] < p[2],
        between((1, 200), (1, 40), (1, 40)),
    ),
    ContestGame(
        "own and shared buttons",
        wins(buttons),
        (list(product(range(1, 8), repeat=3)),),
        lambda p: p[0] + p[2] % 2 > p[1],
        between((1, 30), (1, 30), (1, 1000)),
    ),
    ContestGame(
        "take exactly k",
        wins(lambda p: [(p[0] - p[1], p[1])] * (p[0] >= p[1])),
        (range(1, 31), range(1, 9)),
        lambda p: p[0] // p[1] % 2 == 1,
        between((1, 10**6), (1, 999)),
    ),
    ContestGame(
        "odd steps on a board",
        wins(lambda p: lower(p, [s for t in range(1, max(p) + 1, 2) for s in ((t, 0), (0, t))])),
        (range(10), range(10)),
        lambda p: sum(p) % 2 == 1,
        close,
    ),
    ContestGame(
        "remove a row and a column", wins(lambda p: lower(p, [(1, 1)])), SQUARE, lambda p: min(p) % 2 == 1, close
    ),
    ContestGame(
        "king to the corner, Grundy numbers",
        grundy(lambda p: lower(p, [(1, 0), (0, 1), (1, 1)])),
        (range(12), range(12)),
        lambda p: sum(p) % 2 + min(p) % 2 * 2,
        close,
    ),
    ContestGame(
        "eat the smaller piece of a bar", wins(chocolate), (range(1, 32), range(1, 32)), chocolate_rule, chocolate_far
    ),
    ContestGame("remainder or a power", wins(wizards), (range(30), range(30)), wizards_rule, close),
    ContestGame(
        "from one heap or from all three",
        wins(three_heaps),
        (list(product(range(8), repeat=3)),),
        lambda p: nim_sum(p) != 0,
        between((0, 40), (0, 40), (0, 40)),
    ),
    ContestGame(
        "take up to k neighbours from a row",
        _STRIP.wins,
        (range(1, 21), range(1, 7)),
        lambda p: p[1] > 1 or p[0] % 2 == 1,
        between((1, 1000), (1, 9)),
    ),
    ContestGame(
        "take up to k neighbours from a ring",
        ring_wins,
        (range(1, 21), range(1, 7)),
        lambda p: p[0] <= p[1] or (p[1] == 1 and p[0] % 2 == 1),
        between((1, 60), (1, 12)),
    ),
    ContestGame(
        "avoid a multiple of m",
        cards_win,
        ([(n, m) for n in range(1, 7) for m in range(n + 1, 22)],),
        lambda p: not 1 <= p[0] * (p[0] + 1) % p[1] <= p[0],
        cards_far,
    ),
    ContestGame(
        "break a bar along a line", _CUT.wins, (range(1, 10), range(1, 10)), lambda p: p[0] * p[1] % 2 == 0, close
    ),
    ContestGame(
        "take l to r, the winner",
        wins(lambda p: [(p[0] - t, *p[1:]) for t in range(p[1], min(p[0], p[2]) + 1)]),
        ([(n, a, b) for n in range(30) for b in range(1, 7) for a in range(1, b + 1)],),
        lambda p: p[0] % (p[1] + p[2]) >= p[1],
        between((0, 10**6), (1, 20), (20, 50)),
    ),
    ContestGame(
        "take a power of k",
        wins(lambda p: [(p[0] - p[1] ** e, p[1]) for e in range(9) if p[1] ** e <= p[0]]),
        (range(40), range(2, 10)),
        lambda p: p[0] % 2 == 1 if p[1] % 2 else p[0] % (p[1] + 1) % 2 == 1 or p[0] % (p[1] + 1) == p[1],
        between((0, 10**6), (2, 30)),
    ),
    ContestGame(
        "take 1 to k, the last loses",
        wins(lambda p: [(p[0] - t, p[1]) for t in range(1, min(p) + 1)], True),
        (range(1, 31), range(1, 8)),
        lambda p: p[0] % (p[1] + 1) != 1,
        between((1, 10**6), (1, 30)),
    ),
    ContestGame(
        "take 2 and 1",
        wins(lambda p: lower(p, [(2, 1), (1, 2)])),
        (range(20), range(20)),
        lambda p: not (min(p) % 3 == 0 or (p[0] == p[1] and p[0] % 3 == 1)),
        close,
    ),
    ContestGame(
        "swap wallets, then pay",
        wins(lambda p: [(b, a - 1) for a, b in (p, p[::-1]) if a]),
        (range(1, 10), range(1, 10)),
        lambda p: sum(p) % 2 == 1,
        close,
    ),
]
