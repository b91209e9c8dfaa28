def main() -> None:
    _, k = map(int, input().split())
    amounts = list(map(int, input().split()))
    known: dict[int, bool] = {}

    def wins(stones: int) -> bool:
        if stones not in known:
            known[stones] = any(not wins(stones - a) for a in amounts if a <= stones)
        return known[stones]

    print("First" if wins(k) else "Second")


if __name__ == "__main__":
    main()
