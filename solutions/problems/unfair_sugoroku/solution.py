MOD = 998244353


def solve(n: int, a: int, b: int, p: int, q: int) -> int:
    # The first player's chance from the squares x and y, by who rolls next.
    first = [[0] * (n + 1) for _ in range(n + 1)]
    second = [[0] * (n + 1) for _ in range(n)] + [[1] * (n + 1)]
    over_p, over_q = pow(p, -1, MOD), pow(q, -1, MOD)
    for x in range(n - 1, a - 1, -1):
        for y in range(n - 1, b - 1, -1):
            first[x][y] = sum(second[min(x + i, n)][y] for i in range(1, p + 1)) * over_p % MOD
            second[x][y] = sum(first[x][min(y + j, n)] for j in range(1, q + 1)) * over_q % MOD
    return first[a][b]


def main() -> None:
    print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
