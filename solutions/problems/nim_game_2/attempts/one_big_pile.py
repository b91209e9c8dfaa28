def main() -> None:
    for _ in range(int(input())):
        input()
        total = sum(map(int, input().split()))
        print("first" if total % 4 != 0 else "second")


if __name__ == "__main__":
    main()
