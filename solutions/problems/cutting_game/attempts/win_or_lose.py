import sys
from functools import cache


@cache
def wins(w: int, h: int) -> bool:
    parts = [(wins(cut, h), wins(w - cut, h)) for cut in range(2, w - 1)]
    parts += [(wins(w, cut), wins(w, h - cut)) for cut in range(2, h - 1)]
    return any(one == other for one, other in parts)


def main() -> None:
    for line in sys.stdin:
        print("WIN" if wins(*map(int, line.split())) else "LOSE")


if __name__ == "__main__":
    main()
