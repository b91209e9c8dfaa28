import sys
from collections.abc import Iterable


def reduced(basis: list[int], x: int) -> int:
    """0 if x is in the span. basis[k] is the row that has k binary digits, or 0."""
    while row := basis[x.bit_length()]:
        x ^= row
    return x


def solve(pairs: Iterable[Iterable[int]]) -> tuple[int, int]:
    """The first player's chance, as a numerator and a denominator."""
    basis = [0] * 61
    target, span_size = 0, 1
    for a, b in pairs:
        # Start from all the a's. Turning one coin over xors the total with a ^ b.
        target ^= a
        if rest := reduced(basis, a ^ b):
            basis[rest.bit_length()] = rest
            span_size *= 2
    if reduced(basis, target):
        return 1, 1
    return span_size - 1, span_size


def main() -> None:
    read = sys.stdin.buffer.readline
    wins, total = solve(map(int, read().split()) for _ in range(int(read())))
    print(f"{wins}/{total}")


if __name__ == "__main__":
    main()
