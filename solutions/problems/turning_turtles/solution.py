def solve(coins: str) -> int:
    """The number of winning first moves."""
    heads = [i for i, coin in enumerate(coins, 1) if coin == "H"]
    nim_sum = 0
    for i in heads:
        nim_sum ^= i
    # With coin i, the other coin must be i ^ nim_sum, where 0 means none.
    return sum((i ^ nim_sum) < i for i in heads)


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input()))


if __name__ == "__main__":
    main()
