MOD = 998244353


def main() -> None:
    n, _ = map(int, input().split())
    sizes = list(map(int, input().split()))
    ways = [1] + [0] * ((1 << max(sizes).bit_length()) - 1)
    winning = 0
    for _ in range(n):
        ways = [sum(ways[x ^ size] for size in sizes) % MOD for x in range(len(ways))]
        winning += sum(ways[1:])
    print(winning % MOD)


if __name__ == "__main__":
    main()
