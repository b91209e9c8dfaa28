import sys
from itertools import islice


def solve(piles: list[int]) -> bool:
    """Does the first player win?"""
    # A bit of the xor is 1 when an odd number of piles have that bit.
    nim_sum = 0
    for pile in piles:
        nim_sum ^= pile
    return nim_sum != 0


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    answers = []
    for _ in range(next(numbers)):
        piles = list(islice(numbers, next(numbers)))
        answers.append("first" if solve(piles) else "second")
    print("\n".join(answers))


if __name__ == "__main__":
    main()
