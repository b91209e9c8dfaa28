import sys


def grundy_numbers(reaches: list[int]) -> list[int]:
    """The value of one bean in each of the bowls 1, 2, ..."""
    leaves = 1 << len(reaches).bit_length()
    # Leaf v holds the last bowl of value v, or -1. Any other node holds the minimum of its children.
    last = [-1] * (2 * leaves)
    last[leaves] = 0
    values = []
    for bowl, reach in enumerate(reaches, 1):
        # The mex is the first value whose last bowl is out of reach.
        node, lowest = 1, bowl - reach
        while node < leaves:
            node *= 2
            if last[node] >= lowest:
                node += 1
        values.append(node - leaves)

        last[node] = oldest = bowl
        while node > 1:
            if last[node ^ 1] < oldest:
                oldest = last[node ^ 1]
            node //= 2
            last[node] = oldest
    return values


def solve(reaches: list[int], beans: list[int]) -> bool:
    """Does the first player win?"""
    total = 0
    for value, count in zip(grundy_numbers(reaches), beans):
        if count % 2 == 1:
            total ^= value
    return total != 0


def main() -> None:
    _, *numbers = map(int, sys.stdin.buffer.read().split())
    print("First" if solve(numbers[0::2], numbers[1::2]) else "Second")


if __name__ == "__main__":
    main()
