def main() -> None:
    n, _ = map(int, input().split())
    amounts = list(map(int, input().split()))
    wins = [False]
    for sticks in range(1, n + 1):
        wins.append(any(p <= sticks and not wins[sticks - p] for p in amounts))
    print("".join("W" if won else "L" for won in wins[1:]))


if __name__ == "__main__":
    main()
