def main() -> None:
    for _ in range(int(input())):
        n, m = map(int, input().split())
        for _ in range(m):
            input()
        moves = (n - 1) * (n - 2) // 2 - m
        print("First" if moves % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
