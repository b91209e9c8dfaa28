def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        ones = input().split().count("1")
        first_wins = n % 2 == 1 if ones == n else ones % 2 == 0
        print("First" if first_wins else "Second")


if __name__ == "__main__":
    main()
