def main() -> None:
    n, a, b = map(int, input().split())
    if a > 1 and b < n:
        print("Draw")
    else:
        print("Alice" if (b - a) % 2 == 0 else "Borys")


if __name__ == "__main__":
    main()
