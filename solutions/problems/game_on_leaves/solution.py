import sys
from itertools import islice


def solve(n: int, degree: int) -> bool:
    """Does the first player win? `degree` is the number of edges at x."""
    if degree <= 1:
        return True
    # Nobody makes x a leaf while there is a choice,
    # so whoever faces three vertices loses.
    return (n - 3) % 2 == 1


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    for _ in range(next(numbers)):
        n, x = next(numbers), next(numbers)
        edge_ends = list(islice(numbers, 2 * (n - 1)))
        print("Ayush" if solve(n, edge_ends.count(x)) else "Ashish")


if __name__ == "__main__":
    main()
