def main() -> None:
    input()
    first, second, table = (sorted(map(int, input().split())) for _ in range(3))
    mine, theirs = first, second
    while mine:
        laid = mine.pop()
        smaller = [card for card in table if card < laid]
        table.append(laid)
        if smaller:
            table.remove(max(smaller))
            mine.append(max(smaller))
            mine.sort()
        mine, theirs = theirs, mine
    print("Aoki" if mine is first else "Takahashi")


if __name__ == "__main__":
    main()
