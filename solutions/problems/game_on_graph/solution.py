import sys
from heapq import heappop, heappush
from typing import Optional

NEVER = 10**18


def solve(n: int, start: int, tails: list[int], heads: list[int], costs: list[int]) -> Optional[int]:
    """The total cost, or None if play never stops. Position 2v has Min to move at v, and 2v + 1 has Max."""
    # The edges into a vertex form a linked list, which is much faster to build than a list for each vertex.
    first_into, next_into = [-1] * (n + 1), [-1] * len(heads)
    waiting = [0] * (n + 1)  # Max's moves that have no candidate yet
    for edge, head in enumerate(heads):
        next_into[edge], first_into[head] = first_into[head], edge
        waiting[tails[edge]] += 1

    best = [NEVER, 0] * (n + 1)  # the best candidate so far, for the player to move
    ready: dict[int, list[int]] = {}  # the queued positions, by value
    heap: list[int] = []  # the keys of `ready`: integers compare much faster than pairs

    def push(position: int, value: int) -> None:
        best[position] = value
        if value in ready:
            ready[value].append(position)
        else:
            ready[value] = [position]
            heappush(heap, value)

    for vertex in range(1, n + 1):
        if waiting[vertex] == 0:
            push(2 * vertex, 0)
            push(2 * vertex + 1, 0)

    while heap:
        value = heappop(heap)
        for position in ready.pop(value):
            if value != best[position]:
                continue  # a lower candidate has settled it already
            if position == 2 * start:
                return value
            edge = first_into[position // 2]
            while edge != -1:
                vertex, candidate = tails[edge], value + costs[edge]
                if position % 2 == 1:  # the move is Min's: queue every improvement
                    if candidate < best[2 * vertex]:
                        push(2 * vertex, candidate)
                else:  # the move is Max's: wait until all the candidates are in
                    best[2 * vertex + 1] = max(best[2 * vertex + 1], candidate)
                    waiting[vertex] -= 1
                    if waiting[vertex] == 0:
                        push(2 * vertex + 1, best[2 * vertex + 1])
                edge = next_into[edge]
    return None


def main() -> None:
    n, _, start, *edges = map(int, sys.stdin.buffer.read().split())
    total = solve(n, start, edges[0::3], edges[1::3], edges[2::3])
    print("INFINITY" if total is None else total)


if __name__ == "__main__":
    main()
