def solve(n: int, steps: list[list[int]]) -> list[list[str]]:
    results = [["Lose"] + ["Loop"] * (n - 1) for _ in steps]
    open_moves = [[len(own)] * n for own in steps]
    queue = [(0, 0), (1, 0)]
    for player, cell in queue:
        other, lost = 1 - player, results[player][cell] == "Lose"
        for step in steps[player]:
            source = (cell - step) % n
            open_moves[other][source] -= 1
            if results[other][source] == "Loop" and (lost or open_moves[other][source] == 0):
                results[other][source] = "Win" if lost else "Lose"
                queue.append((other, source))
    return results


def main() -> None:
    n = int(input())
    steps = [list(map(int, input().split()))[1:] for _ in range(2)]
    for row in solve(n, steps):
        print(" ".join(row[1:]))


if __name__ == "__main__":
    main()
