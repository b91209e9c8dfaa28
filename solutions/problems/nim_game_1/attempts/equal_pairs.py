def solve(piles: list[int]) -> bool:
    piles = sorted(piles)
    return piles[0::2] != piles[1::2]


def main() -> None:
    for _ in range(int(input())):
        input()
        print("first" if solve(list(map(int, input().split()))) else "second")


if __name__ == "__main__":
    main()
