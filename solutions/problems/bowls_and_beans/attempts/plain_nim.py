def main() -> None:
    total = 0
    for _ in range(1, int(input())):
        _, beans = map(int, input().split())
        total ^= beans
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
