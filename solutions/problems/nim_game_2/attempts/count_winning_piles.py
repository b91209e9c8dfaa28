def main() -> None:
    for _ in range(int(input())):
        input()
        winning = sum(int(pile) % 4 != 0 for pile in input().split())
        print("first" if winning % 2 == 1 else "second")


if __name__ == "__main__":
    main()
