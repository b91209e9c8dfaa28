def turn_value(theirs: int, after_hit: float, after_bluff: float) -> float:
    """The mover's chance, from the opponent's chances in the two positions that can follow."""
    lucky = 1 / (theirs + 1)
    honest = after_bluff / (after_bluff + lucky)
    return honest * (1 - lucky) * (1 - after_hit) + 1 - honest


def solve(m: int, n: int) -> float:
    # row[d] is the mover's chance when Shrek has s cards and Donkey d. `above` is the row for s - 1.
    above: list[float] = []
    for s in range(m + 1):
        row: list[float] = []
        for d in range(n + 1):
            # Each turn retires one card, so the hands tell whose turn it is.
            shrek_moves = (m - s + n - d) % 2 == 0
            if s == 0 or d == 0:
                row.append(1 / ((d if shrek_moves else s) + 1))
            elif shrek_moves:
                row.append(turn_value(d, row[-1], above[d]))
            else:
                row.append(turn_value(s, above[d], row[-1]))
        above = row
    return above[n]


def main() -> None:
    shrek = solve(*map(int, input().split()))
    print(f"{shrek:.12f} {1 - shrek:.12f}")


if __name__ == "__main__":
    main()
