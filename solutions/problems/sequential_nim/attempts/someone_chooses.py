def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        piles = list(map(int, input().split()))
        ones = 0
        while ones < n and piles[ones] == 1:
            ones += 1
        print("First" if ones % 2 == 0 else "Second")


if __name__ == "__main__":
    main()
