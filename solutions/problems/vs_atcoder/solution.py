def grundy_table(most_white: int, most_blue: int) -> list[list[int]]:
    """table[w][b], for every pile that play can reach from piles within these bounds."""
    # Using up w white stones adds w + (w - 1) + ... + 1 blue ones.
    top = most_blue + most_white * (most_white + 1) // 2
    table: list[list[int]] = []
    for white in range(most_white + 1):
        top -= white
        row: list[int] = []
        for blue in range(top + 1):
            reached = set(row[blue - blue // 2 : blue])
            if white > 0:
                reached.add(table[white - 1][blue + white])
            value = 0
            while value in reached:
                value += 1
            row.append(value)
        table.append(row)
    return table


def solve(whites: list[int], blues: list[int]) -> bool:
    """Does the first player win?"""
    table = grundy_table(max(whites), max(blues))
    total = 0
    for white, blue in zip(whites, blues):
        total ^= table[white][blue]
    return total != 0


def main() -> None:
    input()
    whites = list(map(int, input().split()))
    blues = list(map(int, input().split()))
    print("First" if solve(whites, blues) else "Second")


if __name__ == "__main__":
    main()
