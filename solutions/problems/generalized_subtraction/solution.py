from typing import Optional

Row = tuple[int, int]  # The first card and the length.


def judges_move() -> Optional[Row]:
    x, y = map(int, input().split())
    return None if x in (0, -1) else (x, y)


def play_mirror(n: int, centre: int) -> None:
    print("First", flush=True)
    print((n - centre) // 2 + 1, centre, flush=True)
    while move := judges_move():
        x, y = move
        # The image starts at the image of the last card, x + y - 1.
        print(n + 2 - x - y, y, flush=True)


def grundy_numbers(n: int, width: int) -> list[int]:
    grundy = [0] * (n + 1)
    for rest in range(n - width + 1):
        seen = {grundy[left] ^ grundy[rest - left] for left in range(rest // 2 + 1)}
        while grundy[rest + width] in seen:
            grundy[rest + width] += 1
    return grundy


def winning_cut(rows: dict[int, int], grundy: list[int], total: int, width: int) -> int:
    """The first card of a move that makes the xor 0."""
    first, length = next(row for row in rows.items() if grundy[row[1]] ^ total < grundy[row[1]])
    rest, wanted = length - width, grundy[length] ^ total
    return first + next(left for left in range(rest + 1) if grundy[left] ^ grundy[rest - left] == wanted)


def play_grundy(n: int, width: int) -> None:
    grundy = grundy_numbers(n, width)
    rows, total = {1: n}, grundy[n]
    print("First" if total else "Second", flush=True)
    while True:
        # We always leave 0 and the judge never can, so the xor tells whose turn it is.
        if total:
            x = winning_cut(rows, grundy, total, width)
            print(x, width, flush=True)
        elif move := judges_move():
            x = move[0]
        else:
            return
        first = x
        while first not in rows:
            first -= 1
        length = rows[first]
        rows[first], rows[x + width] = x - first, first + length - x - width
        total ^= grundy[length] ^ grundy[rows[first]] ^ grundy[rows[x + width]]


def solve(n: int, least: int, most: int) -> None:
    centre = least + (n - least) % 2
    if centre <= most:
        play_mirror(n, centre)
    else:
        play_grundy(n, least)


def main() -> None:
    solve(*map(int, input().split()))


if __name__ == "__main__":
    main()
