def main() -> None:
    n = int(input())
    items = [tuple(map(int, input().split())) for _ in range(n)]
    # Each player's wish list, with the favourite last. Of equal items, the later one is preferred.
    wishes = [sorted(range(n), key=lambda i: items[i][0]), sorted(range(n), key=lambda i: items[i][1])]
    claimed: set[int] = set()
    totals = [0, 0]
    for turn in range(n):
        player = turn % 2
        while wishes[player][-1] in claimed:
            wishes[player].pop()
        claimed.add(wishes[player][-1])
        totals[player] += items[wishes[player][-1]][player]
    print(totals[0] - totals[1])


if __name__ == "__main__":
    main()
