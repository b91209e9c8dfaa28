def solve(intervals: list[tuple[int, int]]) -> bool:
    """Does the first player win?"""
    top = max(end for _, end in intervals)
    starts_by_end: list[list[int]] = [[] for _ in range(top + 1)]
    for start, end in set(intervals):
        starts_by_end[end].append(start)

    # grundy[left][right] is for the game with only the intervals inside [left, right).
    grundy = [[0] * (top + 1) for _ in range(top + 1)]
    for left in range(top - 1, 0, -1):
        row = grundy[left]
        inside: list[tuple[int, int]] = []
        for right in range(left + 1, top + 1):
            inside += [(start, right) for start in starts_by_end[right] if start >= left]
            reached = {row[start] ^ grundy[end][right] for start, end in inside}
            while row[right] in reached:
                row[right] += 1
    return grundy[1][top] != 0


def main() -> None:
    for _ in range(int(input())):
        rows = [input().split() for _ in range(int(input()))]
        print("Alice" if solve([(int(start), int(end)) for start, end in rows]) else "Bob")


if __name__ == "__main__":
    main()
