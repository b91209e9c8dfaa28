def solve(top: list[int], bottom: list[int]) -> float:
    a, c = min(zip(top, bottom))
    d, b = min(zip(bottom, top))
    floor = max(min(a, b), min(c, d))
    if floor == min(max(a, c), max(b, d)):
        return floor
    return (a * d - b * c) / (a - b - c + d)


def main() -> None:
    input()
    top = list(map(int, input().split()))
    bottom = list(map(int, input().split()))
    print(f"{solve(top, bottom):.9f}")


if __name__ == "__main__":
    main()
