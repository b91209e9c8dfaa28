def solve(piles: list[int]) -> bool:
    largest = max(piles)
    return largest != sum(piles) - largest


def main() -> None:
    for _ in range(int(input())):
        input()
        print("first" if solve(list(map(int, input().split()))) else "second")


if __name__ == "__main__":
    main()
