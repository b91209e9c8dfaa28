"""The functions that a rule may call. Each is pasted into the code of the rules that use it, so each stands alone."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, groupby
from math import gcd, isqrt
from operator import and_, or_, xor

__all__ = ["Counter", "accumulate", "and_", "gcd", "groupby", "isqrt", "or_", "reduce", "xor"]  # for the code of a rule


def popcount(n: int) -> int:
    return bin(n).count("1")


def trailing_zeros(n: int) -> int:
    return max((n & -n).bit_length() - 1, 0)


def highest_bit(n: int) -> int:
    return 1 << n.bit_length() >> 1


def digit_sum(n: int) -> int:
    return sum(map(int, str(abs(n))))


def prime_factors(n: int) -> list[int]:
    factors, p = [], 2
    while p * p <= n:
        if n % p:
            p += 1 if p == 2 else 2
        else:
            factors.append(p)
            n //= p
    return [*factors, n] if n > 1 else factors


def divisor_count(n: int) -> int:
    count = 1
    for exponent in Counter(prime_factors(n)).values():
        count *= exponent + 1
    return count


def primes_up_to(n: int) -> int:
    if n > 10**8:
        raise ValueError("too large to sieve")
    sieve = bytearray([0, 0]) + bytearray([1]) * (n - 1)
    for p in range(2, isqrt(n) + 1):
        sieve[p * p :: p] = bytes(len(sieve[p * p :: p]))
    return sum(sieve)


def times_golden_ratio(n: int) -> int:
    """Rounded down, and exact however large n is."""
    return (n + isqrt(5 * n * n)) // 2


def fibonacci_parts(n: int) -> list[int]:
    """The Fibonacci numbers that add up to n when the largest is always taken first."""
    numbers, parts = [1, 2], []
    while numbers[-1] < n:
        numbers.append(numbers[-1] + numbers[-2])
    for number in reversed(numbers):
        if number <= n:
            parts.append(number)
            n -= number
    return parts


def is_power(n: int, base: int) -> bool:
    while n > 1 and n % base == 0:
        n //= base
    return n == 1


def is_square(n: int) -> bool:
    return n >= 0 and isqrt(n) ** 2 == n


def first_missing(items: Sequence[int], start: int) -> int:
    present = set(items)
    while start in present:
        start += 1
    return start


def leading(items: Sequence[object], value: object) -> int:
    return next((i for i, item in enumerate(items) if item != value), len(items))


def occurrences(text: str, piece: str) -> int:
    """Unlike `str.count`, this counts those that overlap too."""
    return sum(text.startswith(piece, i) for i in range(len(text)))


def gaps(items: Sequence[int]) -> list[int]:
    return [items[i] - items[i - 1] for i in range(1, len(items))]


def inversions(items: Sequence[int]) -> int:
    return sum(before > item for i, item in enumerate(items) for before in items[:i])


def cancelled_pairs(items: Sequence[object]) -> int:
    """How often two equal neighbours can be removed, closing the gap each time."""
    stack: list[object] = []
    for item in items:
        if stack and stack[-1] == item:
            stack.pop()
        else:
            stack.append(item)
    return (len(items) - len(stack)) // 2


def bit_counts(items: Sequence[int]) -> list[int]:
    return [sum(item >> bit & 1 for item in items) for bit in range(max(items, default=0).bit_length())]


def degrees(edges: Sequence[tuple[int, int]]) -> list[int]:
    return list(Counter(vertex for edge in edges for vertex in edge).values())


def distances(edges: Sequence[tuple[int, int]], start: int) -> dict[int, int]:
    neighbours: dict[int, list[int]] = {start: []}
    for u, v in edges:
        neighbours.setdefault(u, []).append(v)
        neighbours.setdefault(v, []).append(u)
    distance, queue = {start: 0}, [start]
    for u in queue:
        for v in neighbours[u]:
            if v not in distance:
                distance[v] = distance[u] + 1
                queue.append(v)
    return distance


def depths(edges: Sequence[tuple[int, int]]) -> list[int]:
    return list(distances(edges, min(map(min, edges), default=0)).values())


def diameter(edges: Sequence[tuple[int, int]]) -> int:
    farthest = list(distances(edges, edges[0][0] if edges else 0))[-1]
    return max(distances(edges, farthest).values())


def matching_size(edges: Sequence[tuple[int, int]]) -> int:
    """The most edges of a tree that share no vertex."""
    depth = distances(edges, edges[0][0] if edges else 0)
    matched: set[int] = set()
    for u, v in sorted(edges, key=lambda edge: -depth[edge[0]] - depth[edge[1]]):
        if u not in matched and v not in matched:
            matched |= {u, v}
    return len(matched) // 2


def branch_xor(edges: Sequence[tuple[int, int]]) -> int:
    """Each vertex is worth the xor of (a child's worth + 1); this is the root's worth."""
    root = min(map(min, edges), default=0)
    depth = distances(edges, root)
    worth = dict.fromkeys(depth, 0)
    for edge in sorted(edges, key=lambda edge: -depth[edge[0]] - depth[edge[1]]):
        parent, child = sorted(edge, key=depth.__getitem__)
        worth[parent] ^= worth[child] + 1
    return worth[root]
