def grundy(stones: int, k: int) -> int:
    while rest := stones % k:
        # Make every jump of this length at once: until the rest is used up.
        jump = stones // k + 1
        stones += -rest // jump * jump
    return stones // k


def solve(piles: list[tuple[int, int]]) -> bool:
    """Does the first player win?"""
    nim_sum = 0
    for stones, k in piles:
        nim_sum ^= grundy(stones, k)
    return nim_sum != 0


def main() -> None:
    rows = [input().split() for _ in range(int(input()))]
    print("Takahashi" if solve([(int(stones), int(k)) for stones, k in rows]) else "Aoki")


if __name__ == "__main__":
    main()
