def main() -> None:
    for _ in range(int(input())):
        a, b, c, d = map(int, input().split())
        print(a + b + c + d, a + b - c - d)


if __name__ == "__main__":
    main()
