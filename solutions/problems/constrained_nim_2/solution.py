import sys


def solve(piles: list[int], least: int, most: int) -> bool:
    """Does the first player win?"""
    period = least + most
    total = 0
    for pile in piles:
        # Within a period, the Grundy number rises by one every `least` stones.
        total ^= pile % period // least
    return total != 0


def main() -> None:
    _, least, most, *piles = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(piles, least, most) else "Second")


if __name__ == "__main__":
    main()
