def solve(x: int, y: int) -> bool:
    """Does the first player win?"""
    # A move shifts x - y by a multiple of 3. So it cannot stay within -1, 0, 1,
    # and can always get there from outside.
    return abs(x - y) > 1


def main() -> None:
    x, y = map(int, input().split())
    print("Alice" if solve(x, y) else "Brown")


if __name__ == "__main__":
    main()
