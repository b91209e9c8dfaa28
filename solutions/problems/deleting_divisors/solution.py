def solve(n: int) -> bool:
    """Does Alice win?"""
    if n % 2 == 1:
        return False
    # Write n as odd * 2^exponent.
    odd, exponent = n, 0
    while odd % 2 == 0:
        odd //= 2
        exponent += 1
    return odd > 1 or exponent % 2 == 0


def main() -> None:
    for _ in range(int(input())):
        print("Alice" if solve(int(input())) else "Bob")


if __name__ == "__main__":
    main()
