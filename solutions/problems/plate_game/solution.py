def solve(a: int, b: int, r: int) -> bool:
    """Does the first player win?"""
    # If a plate fits at all, put it in the centre, and then answer each plate directly opposite.
    return 2 * r <= min(a, b)


def main() -> None:
    a, b, r = map(int, input().split())
    print("First" if solve(a, b, r) else "Second")


if __name__ == "__main__":
    main()
