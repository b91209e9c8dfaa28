def main() -> None:
    height, width = map(int, input().split())
    rows = [input() for _ in range(height)]

    def wins(i: int, j: int) -> bool:
        return any(
            y < height and x < width and rows[y][x] == "." and not wins(y, x)
            for y, x in [(i + 1, j), (i, j + 1), (i + 1, j + 1)]
        )

    print("First" if wins(0, 0) else "Second")


if __name__ == "__main__":
    main()
