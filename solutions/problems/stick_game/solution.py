def solve(n: int, amounts: list[int]) -> str:
    """W or L for each number of sticks from 1 to n."""
    # The spare room saves a range check in the inner loop.
    wins = bytearray(2 * n + 1)
    for sticks in range(n):
        if not wins[sticks]:
            # Whoever can move to this losing position wins.
            for amount in amounts:
                wins[sticks + amount] = True
    return "".join(["W" if won else "L" for won in wins[1 : n + 1]])


def main() -> None:
    n, _ = map(int, input().split())
    print(solve(n, list(map(int, input().split()))))


if __name__ == "__main__":
    main()
