def solve(stairs: list[int]) -> bool:
    return sum(height * tokens for height, tokens in enumerate(stairs)) % 2 == 1


def main() -> None:
    for _ in range(int(input())):
        input()
        print("first" if solve(list(map(int, input().split()))) else "second")


if __name__ == "__main__":
    main()
