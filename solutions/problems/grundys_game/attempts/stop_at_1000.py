def main() -> None:
    piles = [int(input()) for _ in range(int(input()))]
    grundy = [0] * (min(max(piles), 1000) + 1)
    for n in range(3, len(grundy)):
        reached = {grundy[a] ^ grundy[n - a] for a in range(1, (n + 1) // 2)}
        while grundy[n] in reached:
            grundy[n] += 1
    for n in piles:
        print("first" if n > 1000 or grundy[n] else "second")


if __name__ == "__main__":
    main()
