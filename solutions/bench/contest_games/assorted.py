"""Games of every shape, gathered after the finder was first written."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations, combinations_with_replacement, pairwise, product
from math import isqrt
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
from solutions.bench.contest_games.heaps import ANY_BAG, BAGS, ROWS, WIDE, Heaps, distinct, one_heap, put, tidy
from solutions.bench.contest_games.numbers import is_prime
from solutions.bench.contest_games.words import bits, word
from solutions.games import ScoreSolver, SplitSolver, TurnSolver, all_lists, all_multisets, all_sets, all_strings


def merge_equal(board: Heaps) -> list[Heaps]:
    return [
        tidy([*(Counter(board) - Counter({value: n})).elements(), value * n])
        for value, count in Counter(board).items()
        for n in range(2, count + 1)
    ]


def no_amount_twice(state: tuple[int, frozenset[int]]) -> list[tuple[int, frozenset[int]]]:
    n, used = state
    return [(n - t, frozenset(u for u in used | {t} if u <= n - t)) for t in range(1, n + 1) if t not in used]


def herd_rule(p: Heaps) -> int:
    n, k = p
    if k % 2 == 0:
        return n if n < 3 else 1 - n % 2
    if n < 5:
        return (0, 1, 0, 1, 2)[n]
    return 0 if n % 2 else 2 if herd_rule((n // 2, k)) == 1 else 1


def cut_a_ring(p: Heaps) -> int:
    n, low, high = p
    reached = {_PATHS.grundy((n - t, low, high)) for t in range(low, min(n, high) + 1)}
    return min(set(range(len(reached) + 1)) - reached)


def ring_far(rng: Random) -> Heaps:
    low = rng.randint(1, 20)
    return rng.randint(1, 80), low, low + rng.randint(1, 30)


def ticket(p: tuple[int, int, int]) -> bool:
    """The difference of the halves, and the blanks in each. The second player wants the halves equal."""
    return _TICKET.wins((*p, True))


def fill_a_blank(state: tuple[int, int, int, bool]) -> Iterator[tuple[int, int, int, bool]]:
    lead, left, right, first = state
    yield from ((lead + digit, left - 1, right, not first) for digit in range(10) if left)
    yield from ((lead - digit, left, right - 1, not first) for digit in range(10) if right)


def ticket_far(rng: Random) -> Heaps:
    left, more = rng.randint(10, 30), rng.randint(-5, 5)
    return 9 * more + rng.choice([0, 0, 1, -4, 9]), left, left + 2 * more


def last_digit_is_odd(text: str) -> bool:
    """The first player strikes out digits at odd places, the second at even ones, until one is left."""
    solver = TurnSolver[tuple[str, str, bool]](
        lambda s: (
            [(s[0][:i] + s[0][i + 1 :], s[1], False) for i in range(len(s[0]))]
            if s[2]
            else [(s[0], s[1][:i] + s[1][i + 1 :], True) for i in range(len(s[1]))]
        ),
        lambda s: s[2],
        lambda s: int(s[0] + s[1]) % 2 == 1 if len(s[0] + s[1]) == 1 else None,
    )
    return solver.wins((text[::2], text[1::2], True))


def last_digit_rule(text: str) -> bool:
    return any(int(d) % 2 for d in text[::2]) if len(text) % 2 else all(int(d) % 2 for d in text[1::2])


def even_total_rule(heaps: Heaps) -> bool:
    odd = sum(heap % 2 for heap in heaps)
    return odd % 4 in (0, 3) or (odd % 4 == 1 and (len(heaps) - odd) % 2 == 1)


def no_two_equal(heaps: Heaps) -> list[Heaps]:
    options = (tuple(sorted(put(heaps, i, heap - 1))) for i, heap in enumerate(heaps) if heap)
    return [after for after in options if len(set(after)) == len(after)]


def no_three_rule(heaps: Heaps) -> bool:
    zero, one, two = (sum(heap % 3 == r for heap in heaps) for r in range(3))
    return abs(one - two) > 2 if zero % 2 else min(one, two) > 0


def no_multiple_of_three(heaps: Heaps) -> bool:
    """Whoever makes the total taken a multiple of 3 loses, and the second player wins if nobody does."""
    return TurnSolver[Heaps](
        lambda left: [put(left, i) for i, heap in enumerate(left) if (sum(heaps) - sum(left) + heap) % 3],
        lambda left: (len(heaps) - len(left)) % 2 == 0,
        lambda left: None if left else False,
    ).wins(heaps)


def thin_out(state: tuple[str, str]) -> list[tuple[str, str]]:
    text, mine = state
    return [(text[:i] + text[i + 1 :], "AB"[mine == "A"]) for i in range(len(text)) if text[i : i + 3] == mine * 3]


def triples(text: str, letter: str) -> int:
    return sum(text[i : i + 3] == letter * 3 for i in range(len(text)))


def carrot(row: Heaps) -> object:
    return TurnSolver[Heaps](
        lambda left: [left[1:], left[:-1]],
        lambda left: (len(row) - len(left)) % 2 == 0,
        lambda left: left[0] if len(left) == 1 else None,
    ).value(row)


def carrot_rule(row: Heaps) -> int:
    m = len(row) // 2
    return min(row[m], max(row[m - 1], row[m + 1])) if len(row) % 2 else max(row[m - 1], row[m])


def claim_a_cell(rows: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [
        (*rows[:i], row[:j] + "1" + row[j + 1 :], *rows[i + 1 :])
        for i, row in enumerate(rows)
        for j in range(len(row))
        if "1" not in row and all(other[j] == "0" for other in rows)
    ]


def free_lines(rows: tuple[str, ...]) -> int:
    return min(sum("1" not in row for row in rows), sum("1" not in column for column in zip(*rows, strict=True)))


def grid_far(rng: Random) -> tuple[str, ...]:
    width = rng.randint(1, 9)
    return tuple("".join(rng.choices("0000000001", k=width)) for _ in range(rng.randint(1, 9)))


def shift_a_coin(row: Heaps) -> list[Heaps]:
    return [put(put(row, i, row[i] - 1), j, row[j] + 1) for i in range(len(row)) if row[i] for j in range(i)]


def pay_or_reverse(state: tuple[str, bool]) -> Iterator[tuple[int, tuple[str, bool]]]:
    text, just_reversed = state
    yield from ((-1, (text[:i] + "1" + text[i + 1 :], False)) for i, digit in enumerate(text) if digit == "0")
    if "0" in text and not just_reversed and text != text[::-1]:
        yield 0, (text[::-1], True)


def pay_or_reverse_rule(text: str) -> str:
    zeros = text.count("0")
    if text == text[::-1]:
        return "first" if zeros % 2 and zeros > 1 else "second"
    return "draw" if zeros == 2 and len(text) % 2 and text[len(text) // 2] == "0" else "first"


def sparse(rng: Random) -> str:
    half = "".join(rng.choices("0111111", k=rng.randint(1, 10)))
    text = half + rng.choice(["", "0", "1"]) + half[::-1]
    return rng.choice([text if "0" in text else "0" + text + "0", "0" + text[1:], text + "0"])


def pass_once(state: tuple[int, bool]) -> list[tuple[int, bool]]:
    n, may_pass = state
    return [(left, may_pass) for left in range(n)] + [(n, False)] * (may_pass and n > 0)


def sieve_out(left: Heaps) -> list[Heaps]:
    return [tuple(n for n in left if n % p) for p in left if is_prime(p)]


def draw_cards(row: Heaps) -> object:
    """The first item is the second player's card. Each draws any number and keeps the last; the score is the gap."""
    return TurnSolver[tuple[Heaps, int, int, bool]](
        lambda s: [(s[0][i + 1 :], s[2], card, not s[3]) for i, card in enumerate(s[0])],
        lambda s: s[3],
        lambda s: None if s[0] else abs(s[1] - s[2]),
    ).value((row[1:], 0, row[0], True))


def circle_wins(p: Heaps) -> bool:
    d, k = p
    return wins(lambda at: [(x, y) for x, y in ((at[0] + k, at[1]), (at[0], at[1] + k)) if x * x + y * y <= d * d])(
        (0, 0)
    )


def circle_rule(p: Heaps) -> bool:
    d, k = p
    z = isqrt(d * d // 2) // k * k
    return z * z + (z + k) ** 2 <= d * d


_MERGE = wins(merge_equal, True)
_NO_AMOUNT_TWICE = grundy(no_amount_twice)
_HERD = SplitSolver[Heaps](
    lambda p: [((p[0] - 1, p[1]),), *[((p[0] // 2, p[1]),) * p[1]] * (p[0] % 2 == 0)] if p[0] else []
)
_PATHS = SplitSolver[Heaps](
    lambda p: [((a, *p[1:]), (p[0] - t - a, *p[1:])) for t in range(p[1], p[2] + 1) for a in range(p[0] - t + 1)]
)
_TICKET = TurnSolver(fill_a_blank, lambda s: s[3], lambda s: None if s[1] or s[2] else s[0] != 0)
_THIN_OUT = wins(thin_out)
_PAY = ScoreSolver(pay_or_reverse)
_PASS_ONCE = grundy(pass_once)
_SIEVE = wins(sieve_out)
_DISHES = ScoreSolver[tuple[tuple[Heaps, ...], int]](
    lambda s: [(dish[s[1]], (s[0][:i] + s[0][i + 1 :], 1 - s[1])) for i, dish in enumerate(s[0])]
)

GAMES = [
    ContestGame(
        "merge equal numbers", lambda n: _MERGE((1,) * n), (range(2, 22),), lambda n: n > 4, lambda r: large(r) + 1
    ),
    ContestGame(
        "never the same amount twice",
        lambda n: _NO_AMOUNT_TWICE((n, frozenset())),
        (range(30),),
        lambda n: sum(total <= n for total in accumulate(range(1, 150))),
        lambda r: r.randint(1, 9999),
    ),
    ContestGame("one cow, or k halves", _HERD.grundy, (range(40), range(1, 7)), herd_rule, between((1, 9999), (1, 99))),
    ContestGame(
        "cut l to r from a ring",
        cut_a_ring,
        ([(n, a, b) for n in range(1, 20) for a, b in combinations(range(1, 8), 2)],),
        lambda p: p[0] // p[1] if p[0] < p[1] + p[2] else 0,
        ring_far,
    ),
    ContestGame(
        "fill in a ticket",
        ticket,
        ([p for p in product(range(-20, 21), range(5), range(5)) if (p[1] + p[2]) % 2 == 0],),
        lambda p: 2 * p[0] != 9 * (p[2] - p[1]),
        ticket_far,
    ),
    ContestGame("strike out digits", last_digit_is_odd, bits("1234", 5), last_digit_rule, word("1234579")),
    ContestGame(
        "pick an even total",
        picking(lambda mine, _: sum(mine) % 2 == 0),
        (list(all_multisets(range(1, 5), range(1, 9))),),
        even_total_rule,
        items(1, 40, 1, 20, ordered=True),
    ),
    ContestGame(
        "no two heaps equal",
        wins(no_two_equal),
        (list(all_sets(range(9), range(1, 6))),),
        lambda p: (sum(p) - len(p) * (len(p) - 1) // 2) % 2 == 1,
        distinct(0, 50),
    ),
    ContestGame(
        "avoid a multiple of 3",
        no_multiple_of_three,
        (list(all_multisets(range(1, 5), range(1, 9))),),
        no_three_rule,
        items(1, 40, 1, 14, ordered=True),
    ),
    ContestGame(
        "thin out your own letter",
        lambda s: _THIN_OUT((s, "A")),
        bits("AB", 9),
        lambda s: triples(s, "A") > triples(s, "B"),
        word("AB"),
    ),
    ContestGame("eat from the ends until one is left", carrot, ROWS, carrot_rule, items(1, 30, 2)),
    ContestGame(
        "claim a free row and column",
        wins(claim_a_cell),
        ([rows for width in (1, 2, 3) for rows in all_lists(all_strings("01", width), (1, 2, 3))],),
        lambda rows: free_lines(rows) % 2 == 1,
        grid_far,
    ),
    ContestGame(
        "Nimble",
        wins(shift_a_coin),
        (list(all_lists(range(3), range(1, 7))),),
        lambda p: nim_sum(i for i, coins in enumerate(p) if coins % 2) != 0,
        items(0, 9, 1, 12),
    ),
    ContestGame(
        "pay or reverse, any string",
        lambda s: sign(_PAY.score((s, False))),
        ([s for s in all_strings("01", range(1, 10)) if "0" in s],),
        pay_or_reverse_rule,
        sparse,
    ),
    ContestGame(
        "Nim with one pass", lambda n: _PASS_ONCE((n, True)), (range(1, 30),), lambda n: ((n - 1) ^ 1) + 1, large
    ),
    ContestGame(
        "remove a prime and its multiples",
        lambda n: _SIEVE(tuple(range(1, n + 1))),
        (range(1, 36),),
        lambda n: sum(map(is_prime, range(n + 1))) % 2 == 1,
        lambda r: r.randint(1, 300),
    ),
    ContestGame(
        "draw cards, keep the last",
        draw_cards,
        (list(all_lists(range(1, 6), range(2, 6))),),
        lambda p: max(abs(p[-1] - p[0]), abs(p[-1] - p[-2])),
        items(1, 99, 2),
    ),
    ContestGame(
        "dishes that each values differently",
        lambda dishes: _DISHES.score((dishes, 0)),
        (list(all_multisets(product(range(1, 4), repeat=2), range(1, 5))),),
        lambda p: sum(sorted(map(sum, p))[::-2]) - sum(b for _, b in p),
        pairs(1, 50),
    ),
    ContestGame(
        "take p to q, the last loses",
        wins(lambda p: [(max(p[0] - t, 0), *p[1:]) for t in range(p[1], p[2] + 1) if p[0]], True),
        ([(n, a, b) for n in range(1, 31) for a, b in combinations_with_replacement(range(1, 7), 2)],),
        lambda p: not 1 <= p[0] % (p[1] + p[2]) <= p[1],
        between((1, 10**6), (1, 20), (20, 50)),
    ),
    ContestGame(
        "n towers, lower one to a divisor",
        lambda p: wins(one_heap(lambda m: [d for d in range(1, m) if m % d == 0]))((p[1],) * p[0]),
        (range(1, 7), range(1, 13)),
        lambda p: p[0] % 2 == 1 and p[1] > 1,
        between((1, 99), (1, 9)),
    ),
    ContestGame(
        "halve, or drop the top bit",
        wins(lambda n: [n - (1 << n.bit_length() - 1) or n // 2] * (n > 1)),
        (range(1, 100),),
        lambda n: (n - 1).bit_count() % 2 == 1,
        large,
    ),
    ContestGame(
        "cut at the maximum",
        wins(lambda p: [p[: p.index(max(p))]] if p else []),
        ([p for p in all_lists(range(1, 7), range(1, 6)) if len(set(p)) == len(p)],),
        lambda p: len(set(accumulate(p, max))) % 2 == 1,
        lambda r: tuple(r.sample(range(1, 40), r.randint(1, 15))),
    ),
    ContestGame(
        "one large coin and four small",
        wins(lambda p: [(p[0] - 1, p[1] - 4)] * (p[0] >= 1 and p[1] >= 4)),
        (range(1, 11), range(1, 31)),
        lambda p: min(p[0], p[1] // 4) % 2 == 1,
        between((1, 100), (1, 400)),
    ),
    ContestGame(
        "odd sums against even sums",
        lambda p: wins(
            lambda s: [
                (s[0][:i] + s[0][j:], 1 - s[1])
                for i, j in combinations(range(len(s[0]) + 1), 2)
                if sum(s[0][i:j]) % 2 == s[1]
            ]
        )((p, 1)),
        (list(all_lists(range(1, 5), range(1, 5))),),
        lambda p: any(a % 2 for a in p),
        lambda r: tuple(a * r.choice([1, 2, 2, 2]) for a in items(1, 40)(r)),
    ),
    ContestGame(
        "steps of k inside a circle", circle_wins, (range(1, 26), range(1, 6)), circle_rule, between((1, 9999), (1, 30))
    ),
    ContestGame(
        "many heaps, up to half",
        wins(one_heap(lambda n: range(n - n // 2, n))),
        WIDE,
        lambda p: nim_sum((a + 1) // ((a + 1) & -(a + 1)) // 2 for a in p) != 0,
        ANY_BAG,
    ),
    ContestGame(
        "the number of winning moves in Nim",
        lambda p: sum(not nim_sum(after) for after in one_heap(range)(p)),
        BAGS,
        lambda p: sum(a ^ nim_sum(p) < a for a in p),
        ANY_BAG,
    ),
    ContestGame(
        "keep the heaps in order",
        wins(lambda p: [put(p, i, left) for i, heap in enumerate(p) for left in range((0, *p)[i], heap)]),
        BAGS,
        lambda p: nim_sum([b - a for a, b in pairwise((0, *p))][::-2]) != 0,
        items(1, 12, ordered=True),
    ),
    ContestGame(
        "score only your own parity",
        picking(lambda mine, theirs: sum(a for a in mine if a % 2 == 0) - sum(a for a in theirs if a % 2)),
        BAGS,
        lambda p: sum(a for a in p[::-2] if a % 2 == 0) - sum(a for a in p[-2::-2] if a % 2),
        ANY_BAG,
    ),
    ContestGame(
        "own sweets, either starts",
        lambda p: TurnSolver[Heaps](
            lambda s: [put(put(s, s[2], s[s[2]] - 1), 2, 1 - s[2])] * (s[s[2]] > 0), lambda s: s[2] == 0
        ).wins(p),
        (list(product(range(8), range(8), range(2))),),
        lambda p: p[0] + p[2] > p[1],
        between((0, 30), (0, 30), (0, 1)),
    ),
]
