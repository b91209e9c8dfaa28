def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        print("second" if n == 2 or n % 3 == 1 else "first")


if __name__ == "__main__":
    main()
