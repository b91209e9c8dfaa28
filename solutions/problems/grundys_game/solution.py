import sys

# Found by computing every pile up to 10^6. Nothing is claimed beyond that.
LAST_LOSING = 1222


def grundy_numbers(top: int) -> list[int]:
    grundy: list[int] = []
    for n in range(top + 1):
        # The smaller part is strictly less than half.
        reached = {grundy[part] ^ grundy[n - part] for part in range(1, (n + 1) // 2)}
        value = 0
        while value in reached:
            value += 1
        grundy.append(value)
    return grundy


def solve(piles: list[int]) -> list[bool]:
    """For each pile, does the first player win?"""
    grundy = grundy_numbers(min(max(piles), LAST_LOSING))
    return [n > LAST_LOSING or grundy[n] != 0 for n in piles]


def main() -> None:
    _, *piles = map(int, sys.stdin.buffer.read().split())
    print("\n".join("first" if wins else "second" for wins in solve(piles)))


if __name__ == "__main__":
    main()
