from itertools import combinations


def wins(cards: list[list[str]]) -> bool:
    for i, j in combinations(range(len(cards)), 2):
        match = cards[i][0] == cards[j][0] or cards[i][1] == cards[j][1]
        if match and not wins(cards[:i] + cards[i + 1 : j] + cards[j + 1 :]):
            return True
    return False


def main() -> None:
    cards = [input().split() for _ in range(int(input()))]
    print("Takahashi" if wins(cards) else "Aoki")


if __name__ == "__main__":
    main()
