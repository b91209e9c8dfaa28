import sys
from itertools import islice


def solve(piles: list[int]) -> bool:
    """Does the first player win?"""
    nim_sum = 0
    for pile in piles:
        # Four stones more or fewer make no difference to a pile.
        nim_sum ^= pile % 4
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
