import sys

Cell = tuple[int, int]


def main() -> None:
    sys.setrecursionlimit(10**5)
    maze = sys.stdin.read().split()[2:]
    cells = {(r, c) for r, row in enumerate(maze, 1) for c, sign in enumerate(row, 1) if sign == "."}
    partner: dict[Cell, Cell] = {}

    def augment(cell: Cell, unseen: set[Cell]) -> bool:
        r, c = cell
        for other in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if other in unseen:
                unseen.remove(other)
                if other not in partner or augment(partner[other], unseen):
                    partner[cell], partner[other] = other, cell
                    return True
        return False

    bare = [cell for cell in sorted(cells) if cell not in partner and not augment(cell, set(cells))]
    print("\n".join(["WIN"] + [f"{r} {c}" for r, c in bare]) if bare else "LOSE")


if __name__ == "__main__":
    main()
