def main() -> None:
    n = int(input())
    primes = set()
    divisor = 2
    while divisor * divisor <= n:
        if n % divisor == 0:
            primes.add(divisor)
            n //= divisor
        else:
            divisor += 1
    primes.add(n)
    print("Alice" if len(primes) % 2 == 1 else "Bob")


if __name__ == "__main__":
    main()
