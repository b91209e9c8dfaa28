def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        is_power = n & (n - 1) == 0
        print("Alice" if n % 2 == 0 and not is_power else "Bob")


if __name__ == "__main__":
    main()
