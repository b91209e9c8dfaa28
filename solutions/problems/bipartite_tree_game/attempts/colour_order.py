def main() -> None:
    n = int(input())
    tree = [set(map(int, input().split())) for _ in range(n - 1)]
    white: set[int] = {1}
    black: set[int] = set()
    for edge in tree * n:
        if edge & white:
            black |= edge - white
        elif edge & black:
            white |= edge - black
    free = [(u, v) for u in sorted(white) for v in sorted(black) if {u, v} not in tree]
    my_turn = len(free) % 2 == 1
    print("First" if my_turn else "Second", flush=True)
    while free or not my_turn:
        if my_turn:
            print(*free.pop(), flush=True)
        else:
            taken = set(map(int, input().split()))
            free = [edge for edge in free if set(edge) != taken]
        my_turn = not my_turn


if __name__ == "__main__":
    main()
