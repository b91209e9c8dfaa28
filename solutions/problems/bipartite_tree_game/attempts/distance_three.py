def main() -> None:
    n = int(input())
    near: list[set[int]] = [set() for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = map(int, input().split())
        near[u].add(v)
        near[v].add(u)
    free = set()
    for u in range(1, n + 1):
        for v in near[u]:
            free |= {(a, b) for a in near[u] - {v} for b in near[v] - {u} if a < b}
    my_turn = len(free) % 2 == 1
    print("First" if my_turn else "Second", flush=True)
    while free or not my_turn:
        if my_turn:
            u, v = min(free)
            print(u, v, flush=True)
        else:
            u, v = map(int, input().split())
        free.discard((u, v))
        my_turn = not my_turn


if __name__ == "__main__":
    main()
