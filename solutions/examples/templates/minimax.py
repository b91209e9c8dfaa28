from collections.abc import Iterator

Position = int
cards = [4, -7, 2, 9, -3, 5, 1, -6]


# CHANGE THIS: for each move, the mover's gain and the next position.
def moves(position: Position) -> Iterator[tuple[int, Position]]:
    for after in range(position + 1, min(position + 3, len(cards)) + 1):
        yield sum(cards[position:after]), after


known: dict[Position, int] = {}


def score(start: Position) -> int:
    """The mover's points minus the opponent's, from here on."""
    stack, path = [start], set()
    while stack:
        position = stack.pop()
        if position in known:
            continue
        options = list(moves(position))
        unknown = [after for _, after in options if after not in known]
        if not unknown:
            results = [gain - known[after] for gain, after in options]
            known[position] = max(results, default=0)
            path.discard(position)
        elif position in path:
            raise ValueError("a position repeats: play must always end")
        else:
            path.add(position)
            stack += [position, *unknown]
    return known[start]


def main() -> None:
    print(score(0))


if __name__ == "__main__":
    main()
