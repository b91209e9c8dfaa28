def solve(m: int, n: int) -> float:
    turns = []
    while m and n:
        turns.append(n)
        m, n = n - 1, m
    chance = 1 / (n + 1)
    for theirs in reversed(turns):
        lucky = 1 / (theirs + 1)
        chance = max(lucky, (1 - lucky) * (1 - chance))
    return chance


def main() -> None:
    shrek = solve(*map(int, input().split()))
    print(f"{shrek:.12f} {1 - shrek:.12f}")


if __name__ == "__main__":
    main()
