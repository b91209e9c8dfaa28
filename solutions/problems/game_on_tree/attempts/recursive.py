def grundy(tree: dict[int, list[int]], vertex: int, parent: int) -> int:
    value = 0
    for child in tree[vertex]:
        if child != parent:
            value ^= grundy(tree, child, vertex) + 1
    return value


def main() -> None:
    tree: dict[int, list[int]] = {}
    for _ in range(int(input()) - 1):
        u, v = map(int, input().split())
        tree.setdefault(u, []).append(v)
        tree.setdefault(v, []).append(u)
    print("Alice" if grundy(tree, 1, 0) else "Bob")


if __name__ == "__main__":
    main()
