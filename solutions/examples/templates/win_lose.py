from collections.abc import Iterator

Position = tuple[int, int]
LAST_MOVE_LOSES = False


# CHANGE THIS: the positions one move away.
def moves(position: Position) -> Iterator[Position]:
    x, y = position
    for dx, dy in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)]:
        if dx <= x and dy <= y:
            yield x - dx, y - dy


known: dict[Position, bool] = {}


def wins(start: Position) -> bool:
    """Whether the player to move wins."""
    stack, path = [start], set()
    while stack:
        position = stack.pop()
        if position in known:
            continue
        options = list(moves(position))
        unknown = [after for after in options if after not in known]
        if not unknown:
            won = any(not known[after] for after in options)
            known[position] = won if options else LAST_MOVE_LOSES
            path.discard(position)
        elif position in path:
            raise ValueError("a position repeats: use retrograde analysis")
        else:
            path.add(position)
            stack += [position, *unknown]
    return known[start]


def main() -> None:
    print("x\\y" + "".join(f"{y:3}" for y in range(10)))
    for x in range(10):
        print(f"{x:3}" + "".join("  ." if wins((x, y)) else "  L" for y in range(10)))


if __name__ == "__main__":
    main()
