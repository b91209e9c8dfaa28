import sys
from collections import Counter, defaultdict


def main() -> None:
    _, *words = sys.stdin.read().split()
    waiting = Counter(word[:3] for word in words)
    sources = defaultdict(list)
    for word in words:
        sources[word[-3:]].append(word[:3])

    winning = set()
    order = [ending for ending in sources if waiting[ending] == 0]
    for ending in order:
        for before in sources[ending]:
            if ending not in winning:
                winning.add(before)
            waiting[before] -= 1
            if waiting[before] == 0:
                order.append(before)

    for word in words:
        ending = word[-3:]
        print("Draw" if waiting[ending] else "Aoki" if ending in winning else "Takahashi")


if __name__ == "__main__":
    main()
