import sys
from functools import cache


@cache
def grundy(w: int, h: int) -> int:
    options = {grundy(cut, h) ^ grundy(w - cut, h) for cut in range(1, w)}
    options |= {grundy(w, cut) ^ grundy(w, h - cut) for cut in range(1, h)}
    return min(set(range(len(options) + 1)) - options)


def main() -> None:
    for line in sys.stdin:
        print("WIN" if grundy(*map(int, line.split())) else "LOSE")


if __name__ == "__main__":
    main()
