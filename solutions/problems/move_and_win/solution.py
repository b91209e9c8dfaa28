def solve(a: int, b: int) -> bool:
    """Does Alice win?"""
    # Whoever faces an odd gap always will, and can always step forward.
    gap = b - a - 1
    return gap % 2 == 1


def main() -> None:
    _, a, b = map(int, input().split())
    print("Alice" if solve(a, b) else "Borys")


if __name__ == "__main__":
    main()
