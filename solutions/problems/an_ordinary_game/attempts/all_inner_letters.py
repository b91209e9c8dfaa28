def main() -> None:
    inner_letters = len(input().strip()) - 2
    print("First" if inner_letters % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
