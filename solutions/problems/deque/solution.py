def solve(row: list[int]) -> int:
    """The first player's total minus the second's."""
    # lead[i] is the mover's lead on row[i : i + length]. An empty stretch gives no lead.
    lead = [0] * (len(row) + 1)
    for length in range(1, len(row) + 1):
        lead = [
            max(left - without_left, right - without_right)
            for left, without_left, right, without_right in zip(row, lead[1:], row[length - 1 :], lead)
        ]
    return lead[0]


def main() -> None:
    input()
    print(solve(list(map(int, input().split()))))


if __name__ == "__main__":
    main()
