def solve(piles: list[int]) -> list[int]:
    total = sum(piles)
    return [k for k in range(1, len(piles)) if total % (k + 1) == 0]


def main() -> None:
    for _ in range(int(input())):
        input()
        good = solve(list(map(int, input().split())))
        print(len(good), *good)


if __name__ == "__main__":
    main()
