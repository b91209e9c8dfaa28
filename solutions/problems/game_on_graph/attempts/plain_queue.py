import sys
from collections import defaultdict


def main() -> None:
    n, _, start, *rest = map(int, sys.stdin.buffer.read().split())
    sources, waiting, dearest = defaultdict(list), [0] * (n + 1), [0] * (n + 1)
    for a, b, cost in zip(rest[::3], rest[1::3], rest[2::3]):
        sources[b].append((a, cost))
        waiting[a] += 1

    value = {(v, player): 0 for v in range(1, n + 1) if not waiting[v] for player in ("min", "max")}
    queue = list(value)
    for b, player in queue:
        for a, cost in sources[b]:
            candidate = value[b, player] + cost
            if player == "min":
                dearest[a] = max(dearest[a], candidate)
                waiting[a] -= 1
                if not waiting[a]:
                    value[a, "max"] = dearest[a]
                    queue.append((a, "max"))
            elif (a, "min") not in value:
                value[a, "min"] = candidate
                queue.append((a, "min"))
    print(value.get((start, "min"), "INFINITY"))


if __name__ == "__main__":
    main()
