import sys
from itertools import islice


def value(tower: list[str]) -> int:
    total, size = 0, 1 << 49
    for cube in tower:
        if size < 1 << 49 or cube != tower[0]:
            size //= 2
        total += size if cube == "W" else -size
    return total


def main() -> None:
    words = iter(sys.stdin.read().split())

    def white_wins() -> bool:
        heights = list(map(int, islice(words, 3)))
        return sum(value(list(islice(words, height))) for height in heights) > 0

    for _ in range(int(next(words))):
        _, number = islice(words, 2)
        first, second = white_wins(), white_wins()
        print(f"Test {number}:", "Yes" if first or not second else "No")


if __name__ == "__main__":
    main()
