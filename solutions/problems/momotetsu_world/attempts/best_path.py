def solve(grid: list[str]) -> int:
    # best[j] is the first player's greatest lead over all paths from the start to column j.
    best = [0] + [-(10**9)] * (len(grid[0]) - 1)
    for i, row in enumerate(grid):
        for j, mark in enumerate(row):
            if i + j > 0:
                good_for_first = (mark == "+") == ((i + j) % 2 == 1)
                best[j] = max(best[j], best[max(j - 1, 0)]) + (1 if good_for_first else -1)
    return best[-1]


def main() -> None:
    height, _ = map(int, input().split())
    lead = solve([input().strip() for _ in range(height)])
    print("Takahashi" if lead > 0 else "Aoki" if lead < 0 else "Draw")


if __name__ == "__main__":
    main()
