def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        print("Alice" if n % 2 == 0 and n != 2 else "Bob")


if __name__ == "__main__":
    main()
