def main() -> None:
    print("First" if int(input()) % 3 != 2 else "Second")


if __name__ == "__main__":
    main()
