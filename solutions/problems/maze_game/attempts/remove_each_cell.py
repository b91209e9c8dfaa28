import sys

Cell = tuple[int, int]


def most_dominoes(cells: set[Cell]) -> int:
    owner: dict[Cell, Cell] = {}

    def place(cell: Cell, seen: set[Cell]) -> bool:
        r, c = cell
        near = cells & {(r + 1, c), (r, c + 1), (r, c - 1), (r - 1, c)}
        for other in sorted(near, key=owner.__contains__):  # uncovered cells first
            if other not in seen:
                seen.add(other)
                if other not in owner or place(owner[other], seen):
                    owner[other] = cell
                    return True
        return False

    return sum(place(cell, set()) for cell in sorted(cells) if sum(cell) % 2 == 0)


def main() -> None:
    sys.setrecursionlimit(10**5)
    maze = sys.stdin.read().split()[2:]
    cells = {(r, c) for r, row in enumerate(maze, 1) for c, sign in enumerate(row, 1) if sign == "."}
    most = most_dominoes(cells)
    spare = [f"{r} {c}" for r, c in sorted(cells) if most_dominoes(cells - {(r, c)}) == most]
    print("\n".join(["WIN", *spare]) if spare else "LOSE")


if __name__ == "__main__":
    main()
