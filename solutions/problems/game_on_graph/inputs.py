"""Game on Graph's larger inputs. In a uniformly random graph play seldom stops, so most of these lead somewhere."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from solutions.problems.game_on_graph.rules import Graph, scrambled
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

SIZE, DEAREST = 2 * 10**5, 10**9


def priced(rng: Random, graph: Graph, low: int, high: int) -> Graph:
    return graph._replace(edges=tuple((a, b, rng.randint(low, high)) for a, b, _ in graph.edges))


def drifting(rng: Random, n: int, back: float) -> Graph:
    """Each vertex leads a few steps ahead, and with the chance `back` a few steps back too."""
    reach = rng.choice((3, 6, n // 4))
    pairs = [(a, min(n, a + rng.randint(1, reach))) for a in range(1, n) for _ in range(rng.randint(1, 4))]
    pairs += [(a, max(1, a - rng.randint(1, reach))) for a in range(2, n) if rng.random() < back]
    return scrambled(rng, n, dict.fromkeys(pairs))


def two_way_road(rng: Random, n: int) -> Graph:
    """Each vertex leads to the next, and every other one also back to a random earlier vertex."""
    back = [(a, rng.randrange(1, a)) for a in range(3, n, 2)]
    return scrambled(rng, n, [*pairwise(range(1, n + 1)), *back])


def ring_road(rng: Random, n: int) -> Graph:
    """A long path that closes into a ring, with one exit. Max gets there first and drives past.

    For even n, it is Min's turn there after the next lap: the longest game. For odd n, play never stops.
    """
    graph = scrambled(rng, n, [*pairwise(range(1, n)), (n - 1, 1), (n - 2 + n % 2, n)], dearest=9)
    return graph._replace(edges=tuple((a, b, DEAREST - cost) for a, b, cost in graph.edges))


def full_heap(rng: Random) -> Graph:
    """Most vertices lead to the head of one path, so all have large values at once. The start never gets there."""
    head = SIZE - SIZE // 5
    return scrambled(rng, SIZE, [(1, 2), (2, 1), *((a, head) for a in range(3, head)), *pairwise(range(head, SIZE))])


def double_star(rng: Random, n: int) -> Graph:
    """Max chooses among nearly all the vertices. They have equal values, and the best move is halfway down the list."""
    middle = range(3, n)
    choices = ((2, b, DEAREST if b == n // 2 else rng.randrange(DEAREST)) for b in middle)
    return Graph(n, 1, ((1, 2, 0), *choices, *((a, n, DEAREST) for a in middle)))


def falling_offers(rng: Random, count: int) -> Graph:
    """Min's hub gets `count` candidates, each lower than the last, and `count` vertices depend on it."""
    hub, road, fan = 2, range(3, count + 3), range(count + 3, 2 * count + 3)
    edges = [(b, a, 1) for a, b in pairwise(road)] + [(hub, b, DEAREST - 2 * b) for b in road]
    edges += [edge for a in fan for edge in [(1, a, rng.randint(0, DEAREST)), (a, hub, rng.randint(0, DEAREST))]]
    return Graph(fan[-1], 1, tuple(edges))


def mid_size(rng: Random) -> Iterator[Graph]:
    yield from [Graph(SIZE, SIZE, ()), Graph(SIZE, 1, ((1, SIZE, DEAREST), (SIZE, 2**16 + 1, 1)))]
    yield Graph(31, 1, tuple((a, a + 1, bit) for a, bit in enumerate(single_bits(1, DEAREST), 1)))
    for step, n in enumerate(ladder(rng, 11, 2000, 24)):
        for back in (0.03, 0.25):
            costs = [(0, DEAREST), (0, 1), (DEAREST - 3, DEAREST), (0, any_magnitude(rng, 2, DEAREST))][step % 4]
            yield priced(rng, drifting(rng, n, back), *costs)
    for n in (12, 13, 100, 1001, 2000):
        yield from (ring_road(rng, n), two_way_road(rng, n))
    yield from (priced(rng, ring_road(rng, n), 0, 0) for n in (40, 41))
    yield from (double_star(rng, 300), falling_offers(rng, 300))
    yield from (scrambled(rng, n, ((a, b) for b in range(2, n + 1) for a in range(1, b))) for n in (20, 70))


LARGEST = {
    "long_path": lambda rng: ring_road(rng, SIZE),
    "full_heap": full_heap,
    "two_way_road": lambda rng: two_way_road(rng, 2 * SIZE // 3),
    "double_star": lambda rng: double_star(rng, SIZE // 2 + 2),
    "falling_offers": lambda rng: falling_offers(rng, SIZE // 4),
}
