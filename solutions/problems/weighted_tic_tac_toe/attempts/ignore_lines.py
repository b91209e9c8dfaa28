def main() -> None:
    numbers = sorted((int(word) for _ in range(3) for word in input().split()), reverse=True)
    print("Takahashi" if sum(numbers[0::2]) > sum(numbers[1::2]) else "Aoki")


if __name__ == "__main__":
    main()
