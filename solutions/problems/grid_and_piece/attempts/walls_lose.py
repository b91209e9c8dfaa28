def main() -> None:
    height, width = map(int, input().split())
    rows = [input() for _ in range(height)]
    wins = [[False] * width for _ in range(height)]
    for i in reversed(range(height)):
        for j in reversed(range(width)):
            if rows[i][j] == "#":
                continue
            for y, x in (i + 1, j), (i, j + 1), (i + 1, j + 1):
                if y < height and x < width and not wins[y][x]:
                    wins[i][j] = True
    print("First" if wins[0][0] else "Second")


if __name__ == "__main__":
    main()
