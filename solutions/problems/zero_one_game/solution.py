def solve(s: str) -> bool:
    """Does Alice win?"""
    # Each move erases one 0 and one 1, until either kind runs out.
    moves = min(s.count("0"), s.count("1"))
    return moves % 2 == 1


def main() -> None:
    for _ in range(int(input())):
        print("DA" if solve(input().strip()) else "NET")


if __name__ == "__main__":
    main()
