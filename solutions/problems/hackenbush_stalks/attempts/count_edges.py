def value(stalk: str) -> int:
    return stalk.count("B") - stalk.count("R")


def solve(stalks: list[str]) -> int:
    total = sum(map(value, stalks))
    return sum(edge == "B" and total >= value(stalk[i:]) for stalk in stalks for i, edge in enumerate(stalk))


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().split()))


if __name__ == "__main__":
    main()
