def solve(s: str) -> bool:
    """Does the first player win?"""
    # Play ends at a string like abab or ababa.
    # Its length is odd exactly when the two ends are equal.
    final_parity = 1 if s[0] == s[-1] else 0
    return (len(s) - final_parity) % 2 == 1


def main() -> None:
    print("First" if solve(input().strip()) else "Second")


if __name__ == "__main__":
    main()
