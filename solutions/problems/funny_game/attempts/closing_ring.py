def main() -> None:
    while n := int(input()):
        print("Alice" if n % 3 != 0 else "Bob")


if __name__ == "__main__":
    main()
