def main() -> None:
    a, b, r = map(int, input().split())
    plates = (a // (2 * r)) * (b // (2 * r))
    print("First" if plates % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
