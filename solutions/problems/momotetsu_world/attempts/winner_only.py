def solve(grid: list[str]) -> int:
    width = len(grid[0])
    worth = [-(10**9)] * (width - 1) + [0, -(10**9)]
    result = 0
    for row in reversed(grid):
        for j in reversed(range(width)):
            lead = max(worth[j], worth[j + 1])
            result = (lead > 0) - (lead < 0)  # Win, draw or loss.
            worth[j] = (1 if row[j] == "+" else -1) - result
    return result


def main() -> None:
    height, _ = map(int, input().split())
    lead = solve([input().strip() for _ in range(height)])
    print("Takahashi" if lead > 0 else "Aoki" if lead < 0 else "Draw")


if __name__ == "__main__":
    main()
