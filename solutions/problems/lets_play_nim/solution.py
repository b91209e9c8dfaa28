import sys
from itertools import islice


def solve(bags: list[int]) -> bool:
    """Does the first player win?"""
    if len(bags) % 2 == 1:
        return False
    # The second player wins only if the bags form equal pairs.
    bags = sorted(bags)
    return bags[0::2] != bags[1::2]


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    answers = []
    for _ in range(next(numbers)):
        bags = list(islice(numbers, next(numbers)))
        answers.append("First" if solve(bags) else "Second")
    print("\n".join(answers))


if __name__ == "__main__":
    main()
