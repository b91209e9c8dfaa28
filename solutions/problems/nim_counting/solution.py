MOD = 998244353


def transform(values: list[int]) -> list[int]:
    """Walsh–Hadamard. Each pass handles the lowest bit of the index, and rotates it to the top."""
    for _ in range(len(values).bit_length() - 1):
        even, odd = values[::2], values[1::2]
        values = [e + o for e, o in zip(even, odd)] + [e - o for e, o in zip(even, odd)]
    return values


def power_sum(x: int, n: int) -> int:
    """x + x^2 + ... + x^n, modulo MOD."""
    if x == 1:
        return n
    return (pow(x, n + 1, MOD) - x) * pow(x - 1, -1, MOD) % MOD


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
