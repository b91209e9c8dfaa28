MOD = 998244353


def transform(values: list[int]) -> list[int]:
    for _ in range(len(values).bit_length() - 1):
        even, odd = values[::2], values[1::2]
        values = [e + o for e, o in zip(even, odd)] + [e - o for e, o in zip(even, odd)]
    return values


def power_sum(x: int, n: int) -> int:
    return (pow(x, n + 1, MOD) - x) * pow(x - 1, MOD - 2, MOD) % MOD


def solve(n: int, sizes: list[int]) -> int:
    allowed = [0] * (1 << max(sizes).bit_length())
    for size in sizes:
        allowed[size] = 1
    total = sum(power_sum(x, n) for x in transform(allowed))
    losing = total * pow(len(allowed), -1, MOD)
    return (power_sum(len(sizes), n) - losing) % MOD


def main() -> None:
    n, _ = map(int, input().split())
    print(solve(n, list(map(int, input().split()))))


if __name__ == "__main__":
    main()
