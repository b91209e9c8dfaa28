def solve(coins: str) -> int:
    heads = {i for i, coin in enumerate(coins, 1) if coin == "H"}
    nim_sum = 0
    for i in heads:
        nim_sum ^= i
    return sum((i ^ nim_sum) < i and (i ^ nim_sum) not in heads for i in heads)


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input()))


if __name__ == "__main__":
    main()
