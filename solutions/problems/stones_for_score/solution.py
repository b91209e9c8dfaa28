def solve(n: int, amounts: list[int]) -> int:
    """The number of stones that the first player gets."""
    # gets[s]: how many of s stones go to the player who is to move.
    gets = [0] * (n + 1)
    for stones in range(1, n + 1):
        opponent_gets = min(gets[stones - amount] for amount in amounts if amount <= stones)
        gets[stones] = stones - opponent_gets
    return gets[n]


def main() -> None:
    n, _ = map(int, input().split())
    print(solve(n, list(map(int, input().split()))))


if __name__ == "__main__":
    main()
