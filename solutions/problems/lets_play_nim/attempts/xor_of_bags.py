def main() -> None:
    for _ in range(int(input())):
        count = int(input())
        nim_sum = 0
        for coins in map(int, input().split()):
            nim_sum ^= coins
        print("First" if count % 2 == 0 and nim_sum != 0 else "Second")


if __name__ == "__main__":
    main()
