def solve(k: int, amounts: list[int]) -> bool:
    """Does the first player win?"""
    # wins[n]: can the player who faces n stones force a win?
    wins = [False] * (k + 1)
    for stones in range(1, k + 1):
        for amount in amounts:
            if amount <= stones and not wins[stones - amount]:
                wins[stones] = True
                break
    return wins[k]


def main() -> None:
    _, k = map(int, input().split())
    amounts = list(map(int, input().split()))
    print("First" if solve(k, amounts) else "Second")


if __name__ == "__main__":
    main()
