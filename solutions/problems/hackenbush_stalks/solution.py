ONE = 1 << 39  # The 40th edge can be worth as little as 1 / 2^39.


def weights(stalk: str) -> list[int]:
    """What each edge adds to the value, in units of 1 / ONE."""
    result = []
    size, mixed = ONE, False
    for edge in stalk:
        mixed = mixed or edge != stalk[0]
        if mixed:
            size //= 2
        result.append(size if edge == "B" else -size)
    return result


def solve(stalks: list[str]) -> int:
    """The number of Blue's winning first moves."""
    weighed = [weights(stalk) for stalk in stalks]
    total = sum(map(sum, weighed))
    count = 0
    for edges in weighed:
        left = total
        for weight in reversed(edges):
            left -= weight
            # Red moves next, so a total of 0 is enough.
            if weight > 0 and left >= 0:
                count += 1
    return count


def main() -> None:
    for _ in range(int(input())):
        input()
        print(solve(input().split()))


if __name__ == "__main__":
    main()
