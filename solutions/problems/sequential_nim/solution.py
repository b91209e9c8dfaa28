def solve(piles: list[int]) -> bool:
    """Does the first player win?"""
    for forced_moves, pile in enumerate(piles):
        if pile >= 2:
            # Whoever first has a choice wins.
            return forced_moves % 2 == 0
    return len(piles) % 2 == 1


def main() -> None:
    for _ in range(int(input())):
        input()
        print("First" if solve(list(map(int, input().split()))) else "Second")


if __name__ == "__main__":
    main()
