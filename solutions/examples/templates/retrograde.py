from collections.abc import Iterable

Position = int
graph = [[], [0, 2], [1], [2, 4], [5], [1, 6], [5]]


# CHANGE THIS: the positions one move away.
def moves(position: Position) -> Iterable[Position]:
    return graph[position]


def analyse(starts: Iterable[Position]) -> dict[Position, int]:
    """The moves left under best play: odd wins, even loses. A draw has no entry."""
    sources: dict[Position, list[Position]] = {start: [] for start in starts}
    positions = list(sources)
    untried = {}
    for position in positions:
        options = list(moves(position))
        untried[position] = len(options)
        for after in options:
            if after not in sources:
                sources[after] = []
                positions.append(after)
            sources[after].append(position)

    queue = [position for position in positions if untried[position] == 0]
    length = dict.fromkeys(queue, 0)
    for position in queue:
        lost = length[position] % 2 == 0
        for before in sources[position]:
            untried[before] -= 1
            # One move to a loss is enough to win. To lose, every move must fail.
            if before not in length and (lost or untried[before] == 0):
                length[before] = length[position] + 1
                queue.append(before)
    return length


def main() -> None:
    starts = range(7)
    length = analyse(starts)
    for start in starts:
        if start in length:
            print(start, "win" if length[start] % 2 else "loss", length[start])
        else:
            print(start, "draw")


if __name__ == "__main__":
    main()
