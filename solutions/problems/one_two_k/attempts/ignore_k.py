def main() -> None:
    for _ in range(int(input())):
        n, k = map(int, input().split())
        print("Alice" if n % 3 != 0 or n == k else "Bob")


if __name__ == "__main__":
    main()
