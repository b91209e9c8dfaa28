from functools import cache


def solve(intervals: list[tuple[int, ...]]) -> bool:
    disjoint = [sum(1 << j for j, (c, d) in enumerate(intervals) if b <= c or d <= a) for a, b in intervals]

    @cache
    def wins(remaining: int) -> bool:
        return any(remaining >> i & 1 and not wins(remaining & mask) for i, mask in enumerate(disjoint))

    return wins((1 << len(intervals)) - 1)


def main() -> None:
    for _ in range(int(input())):
        rows = [input().split() for _ in range(int(input()))]
        print("Alice" if solve([tuple(map(int, row)) for row in rows]) else "Bob")


if __name__ == "__main__":
    main()
