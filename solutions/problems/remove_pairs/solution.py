from itertools import combinations


def solve(cards: list[tuple[int, int]]) -> bool:
    """Does the first player win?"""
    # A set of cards is an integer: bit i is 1 if card i is in the set.
    pairs = [
        (1 << i) | (1 << j)
        for i, j in combinations(range(len(cards)), 2)
        if cards[i][0] == cards[j][0] or cards[i][1] == cards[j][1]
    ]
    everything = (1 << len(cards)) - 1
    wins = [False] * (everything + 1)
    for left in range(everything + 1):
        for pair in pairs:
            if (left & pair) == pair and not wins[left - pair]:
                wins[left] = True
                break
    return wins[everything]


def main() -> None:
    cards = []
    for _ in range(int(input())):
        front, back = map(int, input().split())
        cards.append((front, back))
    print("Takahashi" if solve(cards) else "Aoki")


if __name__ == "__main__":
    main()
