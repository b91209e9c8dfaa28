def second_wins(piles: list[int], k: int) -> bool:
    return all(sum(pile >> digit & 1 for pile in piles) % (k + 1) == 0 for digit in range(30))


def main() -> None:
    for _ in range(int(input())):
        count = int(input())
        piles = list(map(int, input().split()))
        good = [k for k in range(1, count + 1) if second_wins(piles, k)]
        print(len(good), *good)


if __name__ == "__main__":
    main()
