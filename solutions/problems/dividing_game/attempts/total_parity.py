def main() -> None:
    input()
    factors = 0
    for number in map(int, input().split()):
        divisor = 2
        while divisor * divisor <= number:
            if number % divisor == 0:
                number //= divisor
                factors += 1
            else:
                divisor += 1
        factors += 1  # What is left is prime.
    print("Anna" if factors % 2 == 1 else "Bruno")


if __name__ == "__main__":
    main()
