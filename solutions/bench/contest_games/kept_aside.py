"""Games that the finder was never tuned on. Their score is the one to expect on a new game, so keep it that way."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations, product
from math import gcd
from random import Random

from solutions.bench.contest_games.game import (
    ContestGame,
    between,
    grundy,
    items,
    large,
    nim_sum,
    pairs,
    picking,
    sign,
    wins,
)
from solutions.bench.contest_games.heaps import ANY_BAG, BAGS, WIDE, Heaps, one_heap, put, tidy
from solutions.bench.contest_games.numbers import factors
from solutions.bench.contest_games.parameters import close, lower
from solutions.bench.contest_games.words import bits, distances_from, tree, word
from solutions.games import SplitSolver, TurnSolver, all_lists, all_multisets, all_sets, all_strings, all_trees
from solutions.games.positions import Edges


def three_way_split(n: int) -> list[Heaps]:
    splits = [(a, b, n - a - b) for a in range(1, n) for b in range(a, (n - a) // 2 + 1)]
    return [*((left,) for left in range(n)), *splits]


def flip_a_square(cell: Heaps) -> list[tuple[Heaps, ...]]:
    x, y = cell
    return [tuple(product(range(x, x - side, -1), range(y, y - side, -1)))[1:] for side in range(1, min(cell) + 1)]


def take_and_share(heaps: Heaps) -> Iterator[Heaps]:
    for i, heap in enumerate(heaps):
        for gifts in product(range(heap), repeat=len(heaps)):
            if sum(gifts) < heap:
                yield tidy(map(sum, zip(put(heaps, i, 0), gifts, strict=True)))


def paired(rng: Random) -> Heaps:
    return tidy(items(1, 30, 1, 5)(rng) * 2 + items(1, 30, 0, 2)(rng))


def ban_points(points: Heaps) -> object:
    return -TurnSolver[Heaps](
        lambda left: [put(left, i) for i in range(len(left))],
        lambda left: len(left) % 2 == 0,
        lambda left: left[0] - left[1] if len(left) == 2 else None,
    ).value(points)


def xor_duel_rule(heaps: Heaps) -> str:
    if not nim_sum(heaps):
        return "draw"
    ones = sum(heap >> nim_sum(heaps).bit_length() - 1 & 1 for heap in heaps)
    return "second" if ones % 4 == 3 and (len(heaps) - ones) % 2 == 0 else "first"


def mex_rule(heaps: Heaps) -> int:
    singles = sorted(value for value, count in Counter(heaps).items() if count == 1)
    return min([*singles[1:2], *(set(range(len(heaps) + 1)) - set(heaps))])


def from_chosen_heaps(state: tuple[Heaps, int, int]) -> list[tuple[Heaps, int, int]]:
    heaps, mine, theirs = state
    options = product(*((heap, heap - mine) if heap >= mine else (heap,) for heap in heaps))
    return [(tuple(sorted(after)), theirs, mine) for after in options if after != heaps]


def chosen_heaps_rule(state: tuple[Heaps, int, int]) -> bool:
    heaps, mine, theirs = state
    left = [heap % (mine + theirs) for heap in heaps]
    return max(left) >= mine and not any(theirs <= heap < mine for heap in left)


def close_in(rows: tuple[Heaps, ...]) -> Iterator[tuple[Heaps, ...]]:
    for i, (a, b) in enumerate(rows):
        for to in range(min(a, b) + 1, max(a, b)):
            yield (*rows[:i], (b, to), *rows[i + 1 :])


def apart(rng: Random) -> tuple[Heaps, ...]:
    return tuple((a, a + b) for a, b in pairs(1, 9)(rng))


def eat_ends(rows: tuple[Heaps, Heaps]) -> bool:
    """Each removes an end of their own row; the second player wants the last two items to be equal."""
    return TurnSolver[tuple[Heaps, Heaps]](
        lambda s: (
            [(s[0][1:], s[1]), (s[0][:-1], s[1])] if len(s[0]) == len(s[1]) else [(s[0], s[1][1:]), (s[0], s[1][:-1])]
        ),
        lambda s: len(s[0]) == len(s[1]),
        lambda s: s[0] != s[1] if len(s[1]) == 1 else None,
    ).wins(rows)


def two_rows(rng: Random) -> tuple[Heaps, Heaps]:
    row = tuple(rng.sample(range(12), rng.randint(2, 12)))
    return row, rng.choice([row, row[::-1], (*row[1:], row[0]), tuple(rng.sample(row, len(row)))])


def spread(state: tuple[Edges, frozenset[int], frozenset[int]]) -> list[tuple[Edges, frozenset[int], frozenset[int]]]:
    edges, mine, theirs = state
    near = {v for edge in edges if mine.intersection(edge) for v in edge} - mine - theirs
    return [(edges, theirs, mine | {v}) for v in near]


def spread_rule(edges: Edges) -> bool:
    first, second = distances_from(edges, 1), distances_from(edges, len(edges) + 1)
    return 2 * sum(first[v] <= second[v] for v in first) > len(first)


def fill_a_gap(gap: Heaps) -> Iterator[tuple[Heaps, ...]]:
    """The empty cells, and the digit on each side, or 2 for a wall."""
    n, left, right = gap
    for i, digit in product(range(n), (0, 1)):
        if (i or digit != left) and (i < n - 1 or digit != right):
            yield (i, left, digit), (n - 1 - i, digit, right)


def gap_rule(gap: Heaps) -> int:
    n, left, right = gap
    return n % 2 if left == right == 2 else n if 2 in (left, right) else int(left == right)


def leading_eight(text: str) -> bool:
    """Both delete digits until three are left. The first player wants them to start with 8."""
    return TurnSolver[str](
        lambda s: [s[:i] + s[i + 1 :] for i in range(len(s))],
        lambda s: len(s) % 2 == 1,
        lambda s: s[0] == "8" if len(s) == 3 else None,
    ).wins(text)


def burn_cities(p: Heaps) -> bool:
    """Odd cities, even cities, and how many must stay. The first player wants an odd total."""
    return TurnSolver[Heaps](
        lambda s: lower(s, [(1, 0), (0, 1)]),
        lambda s: (p[0] + p[1] - sum(s)) % 2 == 0,
        lambda s: s[0] % 2 == 1 if sum(s) == p[2] else None,
    ).wins(p[:2])


def burn_rule(p: Heaps) -> bool:
    odd, even, stay = p
    moves = odd + even - stay
    if moves % 2:
        return odd > moves // 2 and (even > moves // 2 or stay % 2 == 1)
    return even <= moves // 2 and stay % 2 == 1


def burn_far(rng: Random) -> Heaps:
    odd, even = rng.randint(1, 40), rng.randint(1, 40)
    return odd, even, rng.randint(1, odd + even - 1)


def lose_a_digit(n: int) -> list[int]:
    digits = [int(digit) for digit in str(n) if digit != "0"]
    return [n - digit for digit in digits]


def pair_up(n: int) -> bool:
    """From 0 to n - 1, the first erases any number and the second one that makes their sum 3 mod 4."""
    return wins(
        lambda s: [
            (put(s[0], i), a if s[1] is None else None)
            for i, a in enumerate(s[0])
            if s[1] is None or (a + s[1]) % 4 == 3
        ]
    )((tuple(sorted(a % 4 for a in range(n))), None))


_SPREAD = wins(spread)
_XOR_DUEL = picking(lambda mine, theirs: (nim_sum(mine) > nim_sum(theirs)) - (nim_sum(mine) < nim_sum(theirs)))

GAMES = [
    ContestGame(
        "Nim, or split in three",
        SplitSolver(three_way_split).grundy,
        (range(1, 41),),
        lambda n: n + (n % 8 == 7) - (n % 8 == 0),
        large,
    ),
    ContestGame(
        "flip a square of coins",
        SplitSolver(flip_a_square).grundy,
        (range(1, 17), range(1, 17)),
        lambda p: min(p[0] & -p[0], p[1] & -p[1]),
        close,
    ),
    ContestGame(
        "take some, share out the rest",
        wins(take_and_share),
        (list(all_multisets(range(1, 6), range(1, 5))),),
        lambda p: any(count % 2 for count in Counter(p).values()),
        paired,
    ),
    ContestGame(
        "ban points until two are left",
        ban_points,
        (list(all_sets(range(10), (2, 4, 6))),),
        lambda p: min(b - a for a, b in zip(p, p[len(p) // 2 :], strict=False)),
        lambda r: tuple(sorted(r.sample(range(99), 2 * r.randint(1, 6)))),
    ),
    ContestGame("pick the larger xor", lambda p: sign(_XOR_DUEL(p)), BAGS, xor_duel_rule, items(0, 15, ordered=True)),
    ContestGame(
        "pick for a large mex",
        picking(lambda mine, _: min(set(range(len(mine) + 1)) - set(mine))),
        (list(all_multisets(range(4), range(1, 8))),),
        mex_rule,
        items(0, 6, 1, 16, ordered=True),
    ),
    ContestGame(
        "x or y from any heaps",
        wins(from_chosen_heaps),
        (list(product(all_multisets(range(1, 8), (1, 2, 3)), range(1, 4), range(1, 4))),),
        chosen_heaps_rule,
        lambda r: (items(1, 99, 1, 4, ordered=True)(r), r.randint(1, 9), r.randint(1, 9)),
    ),
    ContestGame(
        "close in along each row",
        wins(close_in),
        (list(all_multisets(combinations(range(1, 6), 2), (1, 2, 3))),),
        lambda p: nim_sum(b - a - 1 for a, b in p) != 0,
        apart,
    ),
    ContestGame(
        "each eats the ends of their row",
        eat_ends,
        ([rows for n in (1, 2, 3, 4) for rows in product(permutations(range(n)), repeat=2)],),
        lambda p: p[0] not in (p[1], p[1][::-1]),
        two_rows,
    ),
    ContestGame(
        "spread from two vertices",
        lambda t: _SPREAD((t, frozenset([1]), frozenset([len(t) + 1]))),
        (list(all_trees(range(2, 9), rooted=True)),),
        spread_rule,
        tree,
    ),
    ContestGame(
        "no equal neighbours in a gap",
        SplitSolver(fill_a_gap).grundy,
        (list(product(range(1, 16), range(3), range(3))),),
        gap_rule,
        between((1, 999), (0, 2), (0, 2)),
    ),
    ContestGame(
        "delete down to a leading 8",
        leading_eight,
        (list(all_strings("18", (5, 7, 9))),),
        lambda s: 2 * s[:-2].count("8") > len(s) - 2,
        lambda r: "".join(r.choices("18", k=2 * r.randint(2, 12) + 1)),
    ),
    ContestGame(
        "burn cities for an odd total",
        burn_cities,
        ([p for p in product(range(8), range(8), range(1, 14)) if p[2] < p[0] + p[1]],),
        burn_rule,
        burn_far,
    ),
    ContestGame("subtract one of its digits", wins(lose_a_digit), (range(120),), lambda n: n % 10 != 0, large),
    ContestGame("pair up to 3 mod 4", pair_up, (range(1, 21),), lambda n: n % 4 != 0, large),
    ContestGame(
        "many numbers, divide by a prime",
        wins(lambda p: [tidy(put(p, i, a // q)) for i, a in enumerate(p) for q in factors(a)]),
        WIDE,
        lambda p: sum(len(factors(a)) for a in p) % 2 == 1,
        items(1, 999, ordered=True),
    ),
    ContestGame(
        "many heaps, a power of two",
        wins(one_heap(lambda n: [n - (1 << k) for k in range(n.bit_length())])),
        (list(all_multisets(range(1, 10), range(1, 5))),),
        lambda p: nim_sum(a % 3 for a in p) != 0,
        ANY_BAG,
    ),
    ContestGame(
        "take 2, 3 or 5",
        wins(lambda n: [n - t for t in (2, 3, 5) if t <= n]),
        (range(1, 40),),
        lambda n: n % 7 > 1,
        large,
    ),
    ContestGame(
        "take one more each turn",
        lambda n: wins(lambda p: [(p[0] - p[1], p[1] + 1)] * (p[0] >= p[1]))((n, 1)),
        (range(1, 60),),
        lambda n: sum(t * (t + 1) // 2 <= n for t in range(1, 150)) % 2 == 1,
        lambda r: r.randint(1, 9999),
    ),
    ContestGame(
        "add a sum or a difference up to n",
        lambda p: wins(
            lambda s: [s | {c} for a, b in combinations(s, 2) for c in (a + b, abs(a - b)) if c <= p[0] and c not in s]
        )(frozenset(p[1:])),
        ([(n, a, b) for n in range(2, 11) for a, b in combinations(range(1, n + 1), 2)],),
        lambda p: p[0] // gcd(p[1], p[2]) % 2 == 1,
        lambda r: (r.randint(60, 999), r.randint(1, 29), r.randint(30, 60)),
    ),
    ContestGame(
        "delete a piece with an odd count of a",
        lambda s: wins(
            lambda p: [
                (p[0][:i] + p[0][j:], 1 - p[1])
                for i, j in combinations(range(len(p[0]) + 1), 2)
                if p[0][i:j].count("a") % 2 == p[1]
            ]
        )((s, 1)),
        bits("abc", 5),
        lambda s: "a" in s,
        word("abcbcbc"),
    ),
    ContestGame(
        "turn two neighbouring coins",
        grundy(
            lambda s: [s[: i - 1] + "HT"[s[i - 1] == "H"] + "T" + s[i + 1 :] for i in range(1, len(s)) if s[i] == "H"]
        ),
        bits("HT", 8),
        lambda s: sum(i for i, coin in enumerate(s) if coin == "H") % 2,
        word("HT"),
    ),
    ContestGame(
        "heaps from the top of a stack",
        wins(lambda p: [(*p[:-1], left) if left else p[:-1] for left in range(p[-1])] if p else [], True),
        (list(all_lists(range(1, 4), range(1, 7))),),
        lambda p: next((i for i, heap in enumerate(p[::-1]) if heap > 1), len(p)) % 2 == 0,
        items(1, 30),
    ),
    ContestGame(
        "misère, take 1 to 3 from one of two",
        wins(lambda p: lower(p, [step for t in (1, 2, 3) for step in ((t, 0), (0, t))]), True),
        (range(14), range(14)),
        lambda p: (p[0] % 4 != p[1] % 4) == (max(p[0] % 4, p[1] % 4) > 1),
        close,
    ),
]
