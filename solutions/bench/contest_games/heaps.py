"""Games whose position is a list of any length."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import combinations, product
from math import gcd
from operator import or_
from random import Random

from solutions.bench.contest_games.game import ContestGame, Draw, grundy, items, nim_sum, wins
from solutions.bench.contest_games.numbers import factors
from solutions.games import ScoreSolver, TurnSolver, all_lists, all_multisets, all_sets

Heaps = tuple[int, ...]


def put(heaps: Heaps, i: int, *new: int) -> Heaps:
    return (*heaps[:i], *new, *heaps[i + 1 :])


def tidy(heaps: Iterable[int]) -> Heaps:
    return tuple(sorted(filter(None, heaps)))


def one_heap(options: Callable[[int], Iterable[int]]) -> Callable[[Heaps], list[Heaps]]:
    return lambda heaps: [tidy(put(heaps, i, left)) for i, heap in enumerate(heaps) for left in options(heap)]


def distinct(low: int, high: int, least: int = 1) -> Draw:
    return lambda rng: tuple(sorted(rng.sample(range(low, rng.choice([low + 10, high])), rng.randint(least, 9))))


def one_of_each(heaps: Heaps) -> list[Heaps]:
    return [tidy(after) for after in product(*((heap, heap - 1) for heap in heaps)) if after != heaps]


def leftmost_rule(heaps: Heaps) -> bool:
    return next((i for i, heap in enumerate(heaps) if heap > 1), len(heaps) - 1) % 2 == 0


def not_the_same_heap(state: tuple[Heaps, int]) -> list[tuple[Heaps, int]]:
    heaps, barred = state
    return [(tidy((*put(heaps, i), barred)), heap - 1) for i, heap in enumerate(heaps)]


def lower_and_swap(heaps: Heaps) -> list[Heaps]:
    return [(heaps[i], *sorted(put(heaps, i, heaps[0] - 1)[1:])) for i in range(1, len(heaps)) if heaps[0]]


def half_the_heaps(heaps: Heaps) -> Iterator[Heaps]:
    for chosen in combinations(range(len(heaps)), len(heaps) // 2):
        options = (range(heap) if i in chosen else [heap] for i, heap in enumerate(heaps))
        yield from (tuple(sorted(after)) for after in product(*options))


def up_to_two_heaps(heaps: Heaps) -> list[Heaps]:
    nim = one_heap(range)
    once = dict.fromkeys(nim(heaps))
    return [*once, *(after for first in once for after in nim(first))]


def differences(heaps: Heaps) -> list[Heaps]:
    return [tidy((*heaps, b - a)) for a, b in combinations(heaps, 2) if b - a not in heaps]


def differences_far(rng: Random) -> Heaps:
    scale = rng.randint(1, 6)
    return tuple(scale * item for item in distinct(1, 60, 2)(rng))


def slide(cells: Heaps) -> list[Heaps]:
    return [put(cells, i, to) for i, cell in enumerate(cells) for to in range((0, *cells)[i] + 1, cell)]


def slide_rule(cells: Heaps) -> bool:
    return nim_sum([b - a - 1 for a, b in zip((0, *cells), cells, strict=False)][::-2]) != 0


def pour(state: tuple[Heaps, Heaps]) -> list[tuple[Heaps, Heaps]]:
    bags, dishes = state
    if not bags:
        return [((), ())] * (nim_sum(dishes) != 0)
    return [
        (put(bags, i), tidy(put((*dishes, 0), j, dish + bag)))
        for i, bag in enumerate(bags)
        for j, dish in enumerate((*dishes, 0))
    ]


def candy_rule(heaps: Heaps) -> bool:
    tall = sorted(heaps, reverse=True)
    i = sum(heap > i for i, heap in enumerate(tall)) - 1
    return (tall[i] - i) % 2 == 0 or (sum(heap > i for heap in tall) - i) % 2 == 0


def same_from_all_rule(heaps: Heaps) -> bool:
    missing = min(set(range(1, len(heaps) + 2)) - set(heaps))
    return min(missing, max(heaps)) % 2 == 1


def round_the_table(heaps: Heaps) -> list[Heaps]:
    return [(*heaps[1:], left) for left in range(heaps[0])]


def lower_then_divide(heaps: Heaps) -> Iterator[Heaps]:
    for after in one_heap(lambda heap: [heap - 1] * (heap > 1))(heaps):
        yield tuple(heap // gcd(*after) for heap in after)


def lower_then_divide_rule(heaps: Heaps) -> bool:
    evens = sum(heap % 2 == 0 for heap in heaps)
    if evens % 2 or len(heaps) - evens > 1 or 1 in heaps:
        return evens % 2 == 1
    after = [heap - heap % 2 for heap in heaps]
    return not lower_then_divide_rule(tuple(heap // gcd(*after) for heap in after))


def coprime_far(rng: Random) -> Heaps:
    heaps = items(1, 50, 2, 6, ordered=True)(rng)
    return tuple(heap // gcd(*heaps) for heap in heaps)


def touch(state: tuple[Heaps, int]) -> list[tuple[Heaps, int]]:
    fresh, spare = state
    return [(put(fresh, i), spare + heap - 1) for i, heap in enumerate(fresh)] + [(fresh, spare - 1)] * bool(
        fresh and spare
    )


def touch_rule(heaps: Heaps) -> bool:
    odd = sum(heap % 2 for heap in heaps)
    return len(heaps) == 1 or (len(heaps) == 3 and odd > 0) or (len(heaps) > 3 and odd % 2 == 1)


def erase_to_one(heaps: Heaps) -> object:
    solver = TurnSolver[Heaps](
        lambda left: [put(left, i) for i in range(len(left))],
        lambda left: (len(heaps) - len(left)) % 2 == 0,
        lambda left: -left[0] if len(left) == 1 else None,
    )
    return -solver.value(heaps)


def capped(state: tuple[Heaps, int]) -> list[tuple[Heaps, int]]:
    heaps, k = state
    return [(after, k) for after in one_heap(lambda heap: range(max(heap - k, 0), heap))(heaps)]


def chop(heaps: Heaps) -> list[Heaps]:
    return [tidy((*put(heaps, i), a, heap - a)) for i, heap in enumerate(heaps) for a in range(1, heap)]


_NOT_THE_SAME = wins(not_the_same_heap)
_POUR = wins(pour)
_TOUCH = wins(touch)
_PICK = ScoreSolver[Heaps](lambda heaps: [(heap, put(heaps, i)) for i, heap in enumerate(heaps)])
_ENDS = ScoreSolver[Heaps](lambda row: [(row[0], row[1:]), (row[-1], row[:-1])] if row else [])
BAGS = (list(all_multisets(range(1, 7), range(1, 6))),)
WIDE = (list(all_multisets(range(1, 14), range(1, 4))),)
ROWS = (list(all_lists(range(1, 5), range(2, 6))),)
ANY_BAG = items(1, 40, ordered=True)


def ends_rule(row: Heaps) -> int:
    leads = list(row)
    for length in range(2, len(row) + 1):
        leads = [max(row[i] - leads[i + 1], row[i + length - 1] - leads[i]) for i in range(len(leads) - 1)]
    return leads[0]


GAMES = [
    ContestGame("Nim", grundy(one_heap(range)), BAGS, nim_sum, ANY_BAG),
    ContestGame("one from each of some heaps", wins(one_of_each), BAGS, lambda p: any(a % 2 for a in p), ANY_BAG),
    ContestGame(
        "only the leftmost heap",
        wins(lambda p: [(left, *p[1:]) if left else p[1:] for left in range(p[0])] if p else []),
        ROWS,
        leftmost_rule,
        items(1, 30),
    ),
    ContestGame(
        "not the heap just used",
        lambda p: _NOT_THE_SAME((p, 0)),
        BAGS,
        lambda p: 2 * max(p) > sum(p) or sum(p) % 2 == 1,
        items(1, 40, 1, 6, ordered=True),
    ),
    ContestGame("lower the first and swap", wins(lower_and_swap), ROWS, lambda p: p[0] > min(p), items(1, 30, 2)),
    ContestGame(
        "take a card and all smaller",
        wins(lambda p: [put(p, i)[p.index(a) :] for i, a in enumerate(p)]),
        BAGS,
        lambda p: any(n % 2 for n in Counter(p).values()),
        ANY_BAG,
    ),
    ContestGame(
        "take from exactly half the heaps",
        wins(half_the_heaps),
        (list(all_multisets(range(1, 6), (2, 4, 6))),),
        lambda p: 2 * p.count(p[0]) <= len(p),
        lambda r: items(1, 30, n := 2 * r.randint(1, 6), n, ordered=True)(r),
    ),
    ContestGame(
        "Nim that keeps the OR",
        wins(lambda p: [q for q in one_heap(range)(p) if reduce(or_, q, 0) == reduce(or_, p)]),
        (list(all_multisets(range(1, 8), range(1, 5))),),
        lambda p: nim_sum(p) != reduce(or_, p),
        ANY_BAG,
    ),
    ContestGame(
        "add a missing difference",
        wins(differences),
        (list(all_sets(range(1, 12), (2, 3, 4))),),
        lambda p: (max(p) // gcd(*p) - len(p)) % 2 == 1,
        differences_far,
    ),
    ContestGame(
        "chop a log",
        wins(chop),
        (list(all_multisets(range(1, 6), range(1, 5))),),
        lambda p: (sum(p) - len(p)) % 2 == 1,
        ANY_BAG,
    ),
    ContestGame(
        "slide a token left", wins(slide), (list(all_sets(range(1, 11), range(1, 6))),), slide_rule, distinct(1, 30)
    ),
    ContestGame(
        "pour the bags, then Nim",
        lambda p: _POUR((p, ())),
        (list(all_multisets(range(1, 5), range(1, 7))),),
        lambda p: len(p) % 2 == 0 and any(n % 2 for n in Counter(p).values()),
        ANY_BAG,
    ),
    ContestGame(
        "the largest heap or one from each",
        wins(lambda p: [p[:-1], tidy(a - 1 for a in p)] if p else [], True),
        BAGS,
        candy_rule,
        items(1, 12, 1, 14, ordered=True),
    ),
    ContestGame(
        "the same from every heap",
        wins(lambda p: [tidy(a - t for a in p) for t in range(1, min(p, default=0) + 1)]),
        BAGS,
        same_from_all_rule,
        items(1, 9, 1, 16, ordered=True),
    ),
    ContestGame(
        "heaps in turn round a table",
        wins(round_the_table),
        ROWS,
        lambda p: len(p) % 2 == 1 or p.index(min(p)) % 2 == 1,
        items(1, 30),
    ),
    ContestGame(
        "lower one, divide by the gcd",
        wins(lower_then_divide),
        ([p for p in all_multisets(range(1, 10), (2, 3, 4)) if gcd(*p) == 1],),
        lower_then_divide_rule,
        coprime_far,
    ),
    ContestGame(
        "touch the last fresh heap",
        lambda p: _TOUCH((p, 0)),
        (list(all_multisets(range(1, 5), range(1, 8))),),
        touch_rule,
        ANY_BAG,
    ),
    ContestGame("pick cards for score", _PICK.score, BAGS, lambda p: sum(p[::-2]) - sum(p[-2::-2]), ANY_BAG),
    ContestGame("erase until one is left", erase_to_one, BAGS, lambda p: p[(len(p) - 1) // 2], ANY_BAG),
    ContestGame(
        "many heaps, up to k each",
        wins(capped),
        (list(all_multisets(range(1, 9), (1, 2, 3))), range(1, 5)),
        lambda p: nim_sum(a % (p[1] + 1) for a in p[0]) != 0,
        lambda r: (ANY_BAG(r), r.randint(1, 9)),
    ),
    ContestGame(
        "many numbers, go to a divisor",
        wins(one_heap(lambda n: [d for d in range(1, n) if n % d == 0])),
        WIDE,
        lambda p: nim_sum(len(factors(a)) for a in p) != 0,
        items(1, 999, ordered=True),
    ),
    ContestGame("take from either end, for score", _ENDS.score, ROWS, ends_rule, items(1, 30)),
    ContestGame(
        "take an odd number", wins(one_heap(lambda n: range(n - 1, -1, -2))), BAGS, lambda p: sum(p) % 2 == 1, ANY_BAG
    ),
    ContestGame(
        "Moore's Nim on two heaps",
        wins(up_to_two_heaps),
        (list(all_multisets(range(1, 8), range(1, 6))),),
        lambda p: any(sum(a >> bit & 1 for a in p) % 3 for bit in range(6)),
        items(1, 9, 1, 12, ordered=True),
    ),
    ContestGame(
        "many heaps, at least half",
        wins(one_heap(lambda n: range(n // 2 + 1))),
        WIDE,
        lambda p: nim_sum(a.bit_length() for a in p) != 0,
        items(1, 999, ordered=True),
    ),
    ContestGame(
        "many heaps, take 2 or 3",
        wins(one_heap(lambda n: [n - t for t in (2, 3) if t <= n])),
        WIDE,
        lambda p: nim_sum(a % 5 // 2 for a in p) != 0,
        ANY_BAG,
    ),
    ContestGame(
        "many heaps, take 1, 3 or 4",
        wins(one_heap(lambda n: [n - t for t in (1, 3, 4) if t <= n])),
        (list(all_multisets(range(1, 22), range(1, 4))),),
        lambda p: nim_sum((0, 1, 0, 1, 2, 3, 2)[a % 7] for a in p) != 0,
        ANY_BAG,
    ),
]
