import sys
from itertools import islice


def value(tower: list[str]) -> float:
    total, size = 0.0, 1.0
    for cube in tower:
        if size < 1 or cube != tower[0]:
            size /= 2
        total += size if cube == "W" else -size
    return total


def main() -> None:
    words = iter(sys.stdin.read().split())

    def group_value() -> float:
        heights = list(map(int, islice(words, 3)))
        return sum(value(list(islice(words, height))) for height in heights)

    for _ in range(int(next(words))):
        _, number = islice(words, 2)
        print(f"Test {number}:", "Yes" if group_value() >= group_value() else "No")


if __name__ == "__main__":
    main()
