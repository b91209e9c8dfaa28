def main() -> None:
    edges = int(input()) - 1
    print("Alice" if edges % 2 == 1 else "Bob")


if __name__ == "__main__":
    main()
