FIBONACCI = [1, 2]
while len(FIBONACCI) < 86:  # These are all up to 10^18.
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


def solve(stones: int, limit: int) -> list[int]:
    """The winning numbers of stones to take, in increasing order."""
    takes = [stones]
    rest = stones
    for term in reversed(FIBONACCI):
        if term <= rest:
            rest -= term
            # Taking the rest leaves a pile whose smallest term is this one.
            if 0 < 2 * rest < term:
                takes.append(rest)
    return [taken for taken in reversed(takes) if taken <= limit]


def main() -> None:
    for _ in range(int(input())):
        takes = solve(*map(int, input().split()))
        print(len(takes), *takes)


if __name__ == "__main__":
    main()
