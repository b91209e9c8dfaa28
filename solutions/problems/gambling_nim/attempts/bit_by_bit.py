def main() -> None:
    total = uncertain = 0
    for _ in range(int(input())):
        a, b = map(int, input().split())
        total ^= a
        uncertain |= a ^ b
    outcomes = 2 ** bin(uncertain).count("1")
    print("1/1" if total & ~uncertain else f"{outcomes - 1}/{outcomes}")


if __name__ == "__main__":
    main()
