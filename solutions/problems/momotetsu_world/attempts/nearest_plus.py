def solve(grid: list[str]) -> int:
    i = j = lead = 0
    while steps := [(y, x) for y, x in ((i, j + 1), (i + 1, j)) if y < len(grid) and x < len(grid[0])]:
        i, j = max(steps, key=lambda cell: grid[cell[0]][cell[1]] == "+")  # Right, if the marks are equal.
        points = 1 if grid[i][j] == "+" else -1
        lead += points if (i + j) % 2 == 1 else -points
    return lead


def main() -> None:
    height, _ = map(int, input().split())
    lead = solve([input().strip() for _ in range(height)])
    print("Takahashi" if lead > 0 else "Aoki" if lead < 0 else "Draw")


if __name__ == "__main__":
    main()
