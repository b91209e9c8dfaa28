def main() -> None:
    _, stones = map(int, input().split())
    moves = 0
    for amount in sorted(map(int, input().split()), reverse=True):
        moves += stones // amount
        stones %= amount
    print("First" if moves % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
