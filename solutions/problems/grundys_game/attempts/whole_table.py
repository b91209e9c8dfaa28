def main() -> None:
    piles = [int(input()) for _ in range(int(input()))]
    grundy = [0, 0, 0]
    for n in range(3, max(piles) + 1):
        reached = {grundy[a] ^ grundy[n - a] for a in range(1, (n + 1) // 2)}
        grundy.append(next(value for value in range(n) if value not in reached))
    print("\n".join("first" if grundy[n] else "second" for n in piles))


if __name__ == "__main__":
    main()
