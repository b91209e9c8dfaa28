def main() -> None:
    stones, _ = map(int, input().split())
    amounts = list(map(int, input().split()))
    taken = []
    while stones > 0:
        taken.append(max(amount for amount in amounts if amount <= stones))
        stones -= taken[-1]
    print(sum(taken[0::2]))


if __name__ == "__main__":
    main()
