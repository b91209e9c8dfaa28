def solve(a: int, b: int, bits: int = 32) -> int:
    if a < 2 or b < 2:
        return a * b
    (a1, a0), (b1, b0) = divmod(a, 1 << bits), divmod(b, 1 << bits)
    low, top = solve(a0, b0, bits // 2), solve(a1, b1, bits // 2)
    high = solve(a1 ^ a0, b1 ^ b0, bits // 2) ^ low
    return high << bits | low ^ top


def main() -> None:
    for _ in range(int(input())):
        print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
