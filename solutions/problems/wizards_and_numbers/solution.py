def solve(a: int, b: int) -> bool:
    """Does the first player win? Needs a <= b."""
    stages = []
    while a > 0:
        stages.append((a, b // a))
        a, b = b % a, a
    wins = False  # Euclid's algorithm ends at a zero, where there is no move.
    for smaller, quotient in reversed(stages):
        # Go straight to the next stage if it is lost. If not, make the opponent go there.
        wins = not wins or quotient % (smaller + 1) % 2 == 0
    return wins


def main() -> None:
    for _ in range(int(input())):
        a, b = sorted(map(int, input().split()))
        print("First" if solve(a, b) else "Second")


if __name__ == "__main__":
    main()
