import sys
from collections import Counter
from functools import cache

Triple = tuple[int, int, int]


def mex(*values: int) -> int:
    return min({0, 1, 2, 3}.difference(values))


@cache
def cycle(x: int, y: int, z: int) -> tuple[list[Triple], int]:
    """The values that X, Y and Z leave from sizes 1, 2, ..., and the index to which that list loops back."""
    # A column is one size's values with no ban, with Y banned and with Z banned. Sizes up to 0 are all zeros.
    window: tuple[Triple, ...] = ((0, 0, 0),) * 5
    seen: dict[tuple[Triple, ...], int] = {}
    options: list[Triple] = []
    while window not in seen:
        seen[window] = len(options)
        by_x, by_y, by_z = window[-x][0], window[-y][1], window[-z][2]
        options.append((by_x, by_y, by_z))
        window = (*window[1:], (mex(by_x, by_y, by_z), mex(by_x, by_z), mex(by_x, by_y)))
    return options, seen[window]


def solve(sizes: list[int], x: int, y: int, z: int) -> int:
    """How many first moves win?"""
    options, start = cycle(x, y, z)
    period = len(options) - start
    piles = Counter(options[a - 1 if a <= start else start + (a - 1 - start) % period] for a in sizes)
    total = 0
    for after, count in piles.items():
        if count % 2 == 1:
            total ^= mex(*after)
    # A move wins if it gives its pile the xor of all the other piles.
    return sum(count * after.count(total ^ mex(*after)) for after, count in piles.items())


def main() -> None:
    read = sys.stdin.buffer.readline
    for _ in range(int(read())):
        _, x, y, z = map(int, read().split())
        print(solve(list(map(int, read().split())), x, y, z))


if __name__ == "__main__":
    main()
