FIBONACCI = [1, 2]
while len(FIBONACCI) < 86:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


def wins(stones: int, limit: int) -> bool:
    for term in reversed(FIBONACCI):
        if term == stones:
            return term <= limit
        if term < stones:
            stones -= term
    return False


def solve(stones: int, limit: int) -> list[int]:
    return [taken for taken in range(1, limit + 1) if not wins(stones - taken, 2 * taken)]


def main() -> None:
    for _ in range(int(input())):
        takes = solve(*map(int, input().split()))
        print(len(takes), *takes)


if __name__ == "__main__":
    main()
