from functools import cache

MOD = 998244353


def solve(n: int, a: int, b: int, p: int, q: int) -> int:
    @cache
    def games(x: int, y: int, first_rolls: bool) -> tuple[int, int]:
        if max(x, y) >= n:
            return int(x >= n), 1
        if first_rolls:
            after = [games(x + i, y, False) for i in range(1, p + 1)]
        else:
            after = [games(x, y + j, True) for j in range(1, q + 1)]
        return sum(won for won, _ in after), sum(total for _, total in after)

    won, total = games(a, b, True)
    return won * pow(total, MOD - 2, MOD) % MOD


def main() -> None:
    print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
