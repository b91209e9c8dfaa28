def solve(cells: list[int]) -> bool:
    """Does Georgia win?"""
    cells = sorted(cells)
    if len(cells) % 2 == 1:
        # The leftmost token pairs with a wall on cell 0.
        cells.insert(0, 0)
    nim_sum = 0
    for left, right in zip(cells[0::2], cells[1::2]):
        nim_sum ^= right - left - 1
    return nim_sum != 0


def main() -> None:
    for _ in range(int(input())):
        input()
        cells = list(map(int, input().split()))
        print("Georgia will win" if solve(cells) else "Bob will win")


if __name__ == "__main__":
    main()
