def main() -> None:
    while True:
        a, b = sorted(map(int, input().split()))
        if a == 0:
            break
        divisions = 0
        while a > 0:
            a, b = b % a, a
            divisions += 1
        print("Stan wins" if divisions % 2 == 1 else "Ollie wins")


if __name__ == "__main__":
    main()
