def solve(height: int, width: int, goals: list[tuple[int, int]]) -> int:
    """The sum of the values of all cells."""
    # How many more neighbours each cell waits for. It is 0 on the border around the board.
    stride = width + 2
    waiting = bytearray(stride) + bytearray([0, *[2] * width, 0]) * height + bytearray(stride)
    layer = [row * stride + column for row, column in goals]
    for cell in layer:
        waiting[cell] = 0

    total = rounds = 0
    while layer:
        following = []
        for cell in layer:
            total += rounds
            for neighbour in (cell - stride, cell - 1, cell + 1, cell + stride):
                if waiting[neighbour]:
                    waiting[neighbour] -= 1
                    if not waiting[neighbour]:
                        following.append(neighbour)
        layer = following
        rounds += 1
    return total


def main() -> None:
    height, width, count = map(int, input().split())
    rows = [input().split() for _ in range(count)]
    print(solve(height, width, [(int(row), int(column)) for row, column in rows]))


if __name__ == "__main__":
    main()
