import sys


def main() -> None:
    _, *words = sys.stdin.read().split()
    heads, tails = [word[:3] for word in words], [word[-3:] for word in words]
    hopes = [heads.count(tail) for tail in tails]
    results = ["Draw" if count else "Takahashi" for count in hopes]
    queue = [i for i, count in enumerate(hopes) if count == 0]
    for j in queue:
        for i, tail in enumerate(tails):
            if tail == heads[j] and results[i] == "Draw":
                hopes[i] -= 1
                if results[j] == "Takahashi" or hopes[i] == 0:
                    results[i] = "Aoki" if results[j] == "Takahashi" else "Takahashi"
                    queue.append(i)
    print("\n".join(results))


if __name__ == "__main__":
    main()
