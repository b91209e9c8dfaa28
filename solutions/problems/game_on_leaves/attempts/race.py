def branch_size(neighbours: list[list[int]], x: int, top: int) -> int:
    branch = [(top, x)]
    for vertex, parent in branch:
        branch += [(child, vertex) for child in neighbours[vertex] if child != parent]
    return len(branch)


def main() -> None:
    for _ in range(int(input())):
        n, x = map(int, input().split())
        neighbours: list[list[int]] = [[] for _ in range(n + 1)]
        for _ in range(n - 1):
            u, v = map(int, input().split())
            neighbours[u].append(v)
            neighbours[v].append(u)
        largest = max((branch_size(neighbours, x, top) for top in neighbours[x]), default=0)
        moves = n - largest  # all the other branches, and then x
        print("Ayush" if moves % 2 == 1 else "Ashish")


if __name__ == "__main__":
    main()
