import sys


def solve(neighbours: list[list[int]]) -> bool:
    """Does the first player win?"""
    parent = [0] * len(neighbours)
    order = [1]
    for vertex in order:
        for child in neighbours[vertex]:
            if child != parent[vertex]:
                parent[child] = vertex
                order.append(child)

    grundy = [0] * len(neighbours)
    for child in reversed(order[1:]):
        # The edge above a subtree adds 1 to its value, and branches combine by xor.
        grundy[parent[child]] ^= grundy[child] + 1
    return grundy[1] != 0


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    neighbours: list[list[int]] = [[] for _ in range(next(numbers) + 1)]
    for u, v in zip(numbers, numbers):
        neighbours[u].append(v)
        neighbours[v].append(u)
    print("Alice" if solve(neighbours) else "Bob")


if __name__ == "__main__":
    main()
