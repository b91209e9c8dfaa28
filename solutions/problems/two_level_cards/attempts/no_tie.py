def solve(a: int, b: int, c: int, d: int) -> tuple[int, int]:
    a, b, c, d = 4 * a, 4 * b, 4 * c, 4 * d
    high, low = (a + b) // 2, (c + d) // 2
    temperature = min(b - low, high - c, (high - low) // 2)
    return min(b, high - temperature), temperature


def main() -> None:
    for _ in range(int(input())):
        print(*solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
