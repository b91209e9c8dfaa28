from collections import defaultdict


def main() -> None:
    around = defaultdict(set)
    for _ in range(int(input()) - 1):
        u, v = map(int, input().split())
        around[u].add(v)
        around[v].add(u)
    total, seen = 0, {1}
    for top in around[1]:
        height, level = 0, {top}
        while level:
            height += 1
            seen |= level
            level = {below for vertex in level for below in around[vertex]} - seen
        total ^= height
    print("Alice" if total else "Bob")


if __name__ == "__main__":
    main()
