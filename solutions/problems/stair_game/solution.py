import sys
from itertools import islice


def solve(stairs: list[int]) -> bool:
    """Does the first player win?"""
    # Stairs 2, 4, 6, ... are Nim piles. They have the indices 1, 3, 5, ...
    nim_sum = 0
    for tokens in stairs[1::2]:
        nim_sum ^= tokens
    return nim_sum != 0


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    answers = []
    for _ in range(next(numbers)):
        stairs = list(islice(numbers, next(numbers)))
        answers.append("first" if solve(stairs) else "second")
    print("\n".join(answers))


if __name__ == "__main__":
    main()
