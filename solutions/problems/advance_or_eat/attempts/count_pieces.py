def main() -> None:
    lead = 0  # White's moves minus Black's
    for row in range(int(input())):
        cells = input()
        # A piece gives its owner one move for each row above it, and gives the opponent one meal.
        lead += (row - 1) * (cells.count("W") - cells.count("B"))
    print("Takahashi" if lead > 0 else "Snuke")


if __name__ == "__main__":
    main()
