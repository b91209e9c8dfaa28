from functools import cache

PERIOD = 2520  # a multiple of every period
LONGEST = 100 + PERIOD


@cache
def table(amounts: tuple[int, ...]) -> list[list[int]]:
    return [[0, 0, 0]]


def value(amounts: tuple[int, ...], size: int, last: int) -> int:
    size = max(0, size) if size < LONGEST else 100 + (size - 100) % PERIOD
    rows = table(amounts)
    while len(rows) <= size:
        x, y, z = (rows[max(0, len(rows) - amount)][kind] for kind, amount in enumerate(amounts))
        rows.append([min({0, 1, 2, 3} - options) for options in ({x, y, z}, {x, z}, {x, y})])
    return rows[size][last]


def main() -> None:
    for _ in range(int(input())):
        amounts = tuple(map(int, input().split()))[1:]
        sizes = list(map(int, input().split()))
        values = [value(amounts, size, 0) for size in sizes]
        total = 0
        for own in values:
            total ^= own
        count = 0
        for size, own in zip(sizes, values):
            if total ^ own < own:  # as in Nim
                count += sum(value(amounts, size - amounts[kind], kind) == total ^ own for kind in range(3))
        print(count)


if __name__ == "__main__":
    main()
