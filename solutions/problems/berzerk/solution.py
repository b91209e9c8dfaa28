from collections.abc import Iterator


def cells_of(bits: int) -> Iterator[int]:
    while bits:
        cell = bits.bit_length() - 1
        yield cell
        bits ^= 1 << cell


def count_down(counters: list[int], cells: int) -> int:
    """Subtract 1 from the counter of each of `cells`. Return those that were at 0."""
    # counters[j] holds binary digit j of every cell's counter.
    borrow = cells
    for j, digits in enumerate(counters):
        counters[j] = digits ^ borrow
        borrow &= ~digits
    return borrow


def solve(n: int, steps: list[list[int]]) -> list[list[str]]:
    """The result for each player to move, on each cell. Cells count from 0, the goal."""
    # A set of cells is an integer, with one bit for each cell.
    ring = (1 << n) - 1
    undecided = [ring ^ 1, ring ^ 1]
    # The cells one step before the goal, over two laps, so that a shift turns the ring.
    before_goal = [sum(1 << (n - step) for step in own) * (ring + 2) for own in steps]
    # Each counter starts at the number of moves minus 1.
    spare = [[ring if digit == "1" else 0 for digit in f"{len(own) - 1:b}"[::-1]] for own in steps]
    results = [["Lose"] + ["Loop"] * (n - 1) for _ in steps]
    queue = [(0, 0), (1, 0)]
    for player, cell in queue:
        mover = 1 - player
        sources = (before_goal[mover] >> (n - cell)) & undecided[mover]
        if results[player][cell] == "Lose":
            decided, result = sources, "Win"
        else:
            decided, result = count_down(spare[mover], sources), "Lose"
        undecided[mover] ^= decided
        for source in cells_of(decided):
            results[mover][source] = result
            queue.append((mover, source))
    return results


def main() -> None:
    n = int(input())
    steps = [list(map(int, input().split()))[1:] for _ in range(2)]
    for row in solve(n, steps):
        print(" ".join(row[1:]))


if __name__ == "__main__":
    main()
