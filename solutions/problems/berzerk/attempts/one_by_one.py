def solve(n: int, steps: list[list[int]]) -> list[list[str]]:
    results = [["Lose"] + ["Loop"] * (n - 1) for _ in steps]
    open_moves = [[0] + [len(own)] * (n - 1) for own in steps]
    queue = [(0, 0), (1, 0)]
    for player, cell in queue:
        mover, lost = 1 - player, results[player][cell] == "Lose"
        counters = open_moves[mover]
        for step in steps[mover]:
            # A negative index counts from the end, which closes the ring.
            source = cell - step
            if counters[source]:
                counters[source] = 0 if lost else counters[source] - 1
                if counters[source] == 0:
                    results[mover][source] = "Win" if lost else "Lose"
                    queue.append((mover, source % n))
    return results


def main() -> None:
    n = int(input())
    steps = [list(map(int, input().split()))[1:] for _ in range(2)]
    for row in solve(n, steps):
        print(" ".join(row[1:]))


if __name__ == "__main__":
    main()
