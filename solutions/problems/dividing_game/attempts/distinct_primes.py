def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    primes_of = [0] * (max(numbers) + 1)
    for prime in range(2, len(primes_of)):
        if primes_of[prime] == 0:
            for multiple in range(prime, len(primes_of), prime):
                primes_of[multiple] += 1
    total = 0
    for number in numbers:
        total ^= primes_of[number]
    print("Anna" if total else "Bruno")


if __name__ == "__main__":
    main()
