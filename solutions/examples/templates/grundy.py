from collections.abc import Iterator

Part = int


# CHANGE THIS: for each move, the parts that it leaves: [a, b], [a] or [].
def moves(part: Part) -> Iterator[list[Part]]:
    for pins in (1, 2):
        for left in range(part - pins + 1):
            yield [left, part - pins - left]


known: dict[Part, int] = {}


def mex_of(options: list[list[Part]]) -> int:
    seen = set()
    for parts in options:
        total = 0
        for part in parts:
            total ^= known[part]
        seen.add(total)
    return min(set(range(len(seen) + 1)) - seen)


def grundy(start: Part) -> int:
    stack, path = [start], set()
    while stack:
        part = stack.pop()
        if part in known:
            continue
        options = list(moves(part))
        unknown = [after for parts in options for after in parts if after not in known]
        if not unknown:
            known[part] = mex_of(options)
            path.discard(part)
        elif part in path:
            raise ValueError("a position repeats: use retrograde analysis")
        else:
            path.add(part)
            stack += [part, *unknown]
    return known[start]


def main() -> None:
    print(*(grundy(n) for n in range(20)))
    total = 0
    for part in [3, 5, 10]:
        total ^= grundy(part)
    print("First" if total != 0 else "Second")


if __name__ == "__main__":
    main()
