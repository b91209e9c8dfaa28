from collections.abc import Iterator
from itertools import product


def moves(piles: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for i, size in enumerate(piles):
        for left in range(size):
            yield (*piles[:i], left, *piles[i + 1 :])
    for x in range(1, min(piles) + 1):
        yield tuple(size - x for size in piles)


def solve(piles: list[int]) -> bool:
    losing: set[tuple[int, ...]] = set()
    for position in product(*(range(size + 1) for size in piles)):
        if losing.isdisjoint(moves(position)):
            losing.add(position)
    return tuple(piles) not in losing


def main() -> None:
    input()
    print("BitLGM" if solve(list(map(int, input().split()))) else "BitAryo")


if __name__ == "__main__":
    main()
