def solve(n: int) -> bool:
    """Does Alice win?"""
    # If she leaves any coins, Bob splits them into two equal rows and copies her.
    return n <= 2


def main() -> None:
    while n := int(input()):
        print("Alice" if solve(n) else "Bob")


if __name__ == "__main__":
    main()
