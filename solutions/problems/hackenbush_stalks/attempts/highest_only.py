def value(stalk: str) -> int:
    run = len(stalk) - len(stalk.lstrip(stalk[:1]))
    return sum((1 if edge == "B" else -1) << (39 - max(0, i + 1 - run)) for i, edge in enumerate(stalk))


def solve(stalks: list[str]) -> int:
    total = sum(map(value, stalks))
    return sum(total - value(stalk) + value(stalk[: stalk.rindex("B")]) >= 0 for stalk in stalks if "B" in stalk)


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().split()))


if __name__ == "__main__":
    main()
