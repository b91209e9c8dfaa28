def main() -> None:
    n = int(input())
    nim_sum = 0
    divisor = 2
    while n > 1:
        exponent = 0
        while n % divisor == 0:
            n //= divisor
            exponent += 1
        nim_sum ^= exponent
        divisor += 1
    print("Alice" if nim_sum != 0 else "Bob")


if __name__ == "__main__":
    main()
