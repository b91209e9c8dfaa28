def solve(n: int) -> bool:
    """Does Alice win?"""
    # Each prime is a Nim pile, and its exponent is the number of stones.
    nim_sum = 0
    divisor = 2
    while divisor * divisor <= n:
        exponent = 0
        while n % divisor == 0:
            n //= divisor
            exponent += 1
        nim_sum ^= exponent
        divisor += 1
    if n > 1:
        # What is left has no divisor up to its root, so it is one more prime.
        nim_sum ^= 1
    return nim_sum != 0


def main() -> None:
    print("Alice" if solve(int(input())) else "Bob")


if __name__ == "__main__":
    main()
