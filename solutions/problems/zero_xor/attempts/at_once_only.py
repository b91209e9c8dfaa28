def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    total = 0
    for number in numbers:
        total ^= number
    print("Win" if total in numbers else "Lose")


if __name__ == "__main__":
    main()
