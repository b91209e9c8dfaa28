def main() -> None:
    n = int(input())
    print("Win" if n % 2 == 1 else "Lose")


if __name__ == "__main__":
    main()
