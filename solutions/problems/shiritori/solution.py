import sys

DRAW, LOSS, WIN = range(3)


def solve(words: list[str]) -> list[int]:
    """For each word, the result for the player who must answer it."""
    ids: dict[str, int] = {}
    heads = [ids.setdefault(word[:3], len(ids)) for word in words]
    tails = [ids.setdefault(word[-3:], len(ids)) for word in words]
    hopes = [0] * len(ids)  # replies not yet known to lose
    sources: list[list[int]] = [[] for _ in ids]
    for head, tail in zip(heads, tails):
        hopes[head] += 1
        sources[tail].append(head)

    result = [DRAW if replies else LOSS for replies in hopes]
    queue = [ending for ending, replies in enumerate(hopes) if not replies]
    for ending in queue:  # the queue grows as we go
        for before in sources[ending]:
            if result[before] != DRAW:
                continue
            hopes[before] -= 1
            if result[ending] == LOSS:
                result[before] = WIN
                queue.append(before)
            elif hopes[before] == 0:
                result[before] = LOSS
                queue.append(before)
    return [result[tail] for tail in tails]


def main() -> None:
    _, *words = sys.stdin.read().split()
    # After the opening word, it is Aoki who must answer.
    winner = {WIN: "Aoki", LOSS: "Takahashi", DRAW: "Draw"}
    print("\n".join([winner[result] for result in solve(words)]))


if __name__ == "__main__":
    main()
