def value(stalk: str) -> int:
    return sum((1 if edge == "B" else -1) << (39 - i) for i, edge in enumerate(stalk))


def solve(stalks: list[str]) -> int:
    total = sum(map(value, stalks))
    count = 0
    for stalk in stalks:
        others = total - value(stalk)
        count += sum(edge == "B" and others + value(stalk[:i]) >= 0 for i, edge in enumerate(stalk))
    return count


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().split()))


if __name__ == "__main__":
    main()
