import sys
from collections import defaultdict

WIN, DRAW, LOSS = 1, 0, -1


def main() -> None:
    sys.setrecursionlimit(10**6)
    _, *words = sys.stdin.read().split()
    replies = defaultdict(list)
    for word in words:
        replies[word[:3]].append(word[-3:])
    memo: dict[str, int] = {}

    def search(ending: str) -> int:
        if ending not in memo:
            memo[ending] = DRAW  # coming back here would be a repetition
            memo[ending] = max([-search(after) for after in replies[ending]], default=LOSS)
        return memo[ending]

    for word in words:
        print({WIN: "Aoki", DRAW: "Draw", LOSS: "Takahashi"}[search(word[-3:])])


if __name__ == "__main__":
    main()
