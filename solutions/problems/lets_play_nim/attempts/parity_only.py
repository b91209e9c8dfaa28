def main() -> None:
    for _ in range(int(input())):
        count = int(input())
        input()
        print("First" if count % 2 == 0 else "Second")


if __name__ == "__main__":
    main()
