from functools import cache

MOD = 998244353


def solve(n: int, a: int, b: int, p: int, q: int) -> int:
    @cache
    def chance(x: int, y: int, first_rolls: bool) -> int:
        if max(x, y) == n:
            return int(x == n)
        if first_rolls:
            after = [chance(x + i, y, False) for i in range(1, p + 1) if x + i <= n]
        else:
            after = [chance(x, y + j, True) for j in range(1, q + 1) if y + j <= n]
        return sum(after) * pow(len(after), -1, MOD) % MOD

    return chance(a, b, True)


def main() -> None:
    print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
