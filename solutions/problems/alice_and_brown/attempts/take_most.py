def main() -> None:
    small, large = sorted(map(int, input().split()))
    moves = 0
    while large >= 2:
        small, large = sorted((large % 2, small + large // 2))
        moves += 1
    print("Alice" if moves % 2 == 1 else "Brown")


if __name__ == "__main__":
    main()
