def main() -> None:
    for _ in range(int(input())):
        input()
        nim_sum = 0
        for pile in map(int, input().split()):
            nim_sum ^= pile
        print("First" if nim_sum != 0 else "Second")


if __name__ == "__main__":
    main()
