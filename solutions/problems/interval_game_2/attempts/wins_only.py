from functools import cache


def solve(intervals: list[tuple[int, ...]]) -> bool:
    @cache
    def wins(left: int, right: int) -> bool:
        # Takes two winning sides to cancel, like two losing ones.
        return any(wins(left, start) == wins(end, right) for start, end in intervals if left <= start and end <= right)

    return wins(1, 100)


def main() -> None:
    for _ in range(int(input())):
        intervals = [tuple(map(int, input().split())) for _ in range(int(input()))]
        print("Alice" if solve(intervals) else "Bob")


if __name__ == "__main__":
    main()
