def main() -> None:
    n, a, b = map(int, input().split())
    # Walk towards each other until the pieces meet. Alice steps first.
    gap = b - a - 1
    a, b = a + (gap + 1) // 2, b - gap // 2
    print("Alice" if a - 1 > n - b else "Borys")


if __name__ == "__main__":
    main()
