def main() -> None:
    _, least, most = map(int, input().split())
    piles = list(map(int, input().split()))
    grundy: list[int] = []
    for size in range(max(piles) + 1):
        reached = {grundy[size - taken] for taken in range(least, min(most, size) + 1)}
        grundy.append(next(value for value in range(size + 1) if value not in reached))
    total = 0
    for pile in piles:
        total ^= grundy[pile]
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
