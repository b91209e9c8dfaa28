def main() -> None:
    x, y = map(int, input().split())
    left_at_the_end = 2 if (x - y) % 3 == 0 else 1
    moves = max(0, x + y - left_at_the_end)
    print("Alice" if moves % 2 == 1 else "Brown")


if __name__ == "__main__":
    main()
