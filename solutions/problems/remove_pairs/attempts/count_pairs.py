def main() -> None:
    cards = [input().split() for _ in range(int(input()))]
    pairs = 0
    while cards:
        # Collect the cards that are linked to this one by a chain of matches.
        group = [cards.pop()]
        for front, back in group:
            group += [card for card in cards if card[0] == front or card[1] == back]
            cards = [card for card in cards if card not in group]
        pairs += len(group) // 2
    print("Takahashi" if pairs % 2 == 1 else "Aoki")


if __name__ == "__main__":
    main()
