OFF_THE_GRID = -(10**9)


def solve(grid: list[str]) -> int:
    """The first player's score minus the second's."""
    width = len(grid[0])
    # worth[j] is what a step onto column j brings the mover: its mark, less the opponent's lead from there.
    worth = [OFF_THE_GRID] * (width + 1)
    worth[width - 1] = 0  # This gives the last cell a lead of 0.
    lead = 0
    for row in reversed(grid):
        for j in reversed(range(width)):
            down, right = worth[j], worth[j + 1]  # worth[j] still belongs to the row below.
            lead = down if down > right else right
            worth[j] = (1 if row[j] == "+" else -1) - lead
    return lead


def main() -> None:
    height, _ = map(int, input().split())
    lead = solve([input().strip() for _ in range(height)])
    print("Takahashi" if lead > 0 else "Aoki" if lead < 0 else "Draw")


if __name__ == "__main__":
    main()
