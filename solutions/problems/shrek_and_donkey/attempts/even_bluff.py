def solve(m: int, n: int) -> float:
    f: dict[tuple[int, int], float] = {}
    for s in range(m + 1):
        for d in range(n + 1):
            mine, theirs = (d, s) if (m - s + n - d) % 2 else (s, d)
            lucky = f[mine, theirs] = 1 / (theirs + 1)
            if mine and theirs:
                hit = (1 - lucky) * (1 - f[theirs - 1, mine])
                believed = (hit + 1) / 2
                doubted = (hit + lucky + 1 - f[theirs, mine - 1]) / 2
                f[mine, theirs] = max(lucky, min(believed, doubted))
    return f[m, n]


def main() -> None:
    shrek = solve(*map(int, input().split()))
    print(f"{shrek:.12f} {1 - shrek:.12f}")


if __name__ == "__main__":
    main()
