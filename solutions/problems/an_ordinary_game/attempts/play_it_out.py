def main() -> None:
    s = input().strip()
    moves, i = 0, 1
    while i < len(s) - 1:
        if s[i - 1] != s[i + 1]:
            s = s[:i] + s[i + 1 :]
            moves, i = moves + 1, 1
        else:
            i += 1
    print("First" if moves % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
