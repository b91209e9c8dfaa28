def solve(rows: list[str]) -> bool:
    """Does the first player win?"""
    height, width = len(rows), len(rows[0])
    # Walls and the outside count as winning, so that nobody wants to move there.
    wins = [[True] * (width + 1) for _ in range(height + 1)]
    for i in reversed(range(height)):
        for j in reversed(range(width)):
            if rows[i][j] == ".":
                wins[i][j] = not (wins[i + 1][j] and wins[i][j + 1] and wins[i + 1][j + 1])
    return wins[0][0]


def main() -> None:
    height, _ = map(int, input().split())
    rows = [input().strip() for _ in range(height)]
    print("First" if solve(rows) else "Second")


if __name__ == "__main__":
    main()
