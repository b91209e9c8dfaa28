import sys

NONE = -1


def slide(start: int, neighbours: dict[int, list[int]], partner: list[int], winning: set[int]) -> None:
    """Slide the hole at `start` about. Add a domino if it meets another hole; if not, mark where it went."""
    came_from = {start: NONE}
    queue = [start]
    for hole in queue:
        for cell in neighbours[hole]:
            beyond = partner[cell]
            if beyond == NONE:
                while hole != NONE:  # lay the dominoes afresh, all the way back to the start
                    freed = partner[hole]
                    partner[hole], partner[cell] = cell, hole
                    hole, cell = came_from[hole], freed
                return
            if beyond not in came_from and beyond not in winning:
                came_from[beyond] = hole
                queue.append(beyond)
    winning.update(queue)


def solve(maze: list[str]) -> list[tuple[int, int]]:
    """The cells that some largest set of dominoes leaves uncovered, counted from 0."""
    width = len(maze[0]) + 1  # a spare column keeps the rows apart
    cells = [r * width + c for r, row in enumerate(maze) for c, sign in enumerate(row) if sign == "."]
    is_open = set(cells)
    neighbours = {v: [w for w in (v - width, v - 1, v + 1, v + width) if w in is_open] for v in cells}

    partner = [NONE] * (len(maze) * width)  # the other half of a cell's domino
    winning: set[int] = set()
    for cell in cells:
        if partner[cell] == NONE:
            slide(cell, neighbours, partner, winning)
    return [divmod(cell, width) for cell in sorted(winning)]


def main() -> None:
    cells = solve(sys.stdin.read().split()[2:])
    print("WIN" if cells else "LOSE")
    for row, column in cells:
        print(row + 1, column + 1)


if __name__ == "__main__":
    main()
