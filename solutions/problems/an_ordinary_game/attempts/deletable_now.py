def main() -> None:
    s = input().strip()
    deletable = sum(s[i - 1] != s[i + 1] for i in range(1, len(s) - 1))
    print("First" if deletable % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
