import sys


def main() -> None:
    maze = sys.stdin.read().split()[2:]
    unseen = {(r, c) for r, row in enumerate(maze, 1) for c, sign in enumerate(row, 1) if sign == "."}
    winning = []
    while unseen:
        region = [unseen.pop()]
        for r, c in region:
            found = unseen & {(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)}
            unseen -= found
            region += found
        for colour in (0, 1):
            cells = [cell for cell in region if sum(cell) % 2 == colour]
            if 2 * len(cells) > len(region):
                winning += cells
    print("\n".join(["WIN"] + [f"{r} {c}" for r, c in sorted(winning)]) if winning else "LOSE")


if __name__ == "__main__":
    main()
