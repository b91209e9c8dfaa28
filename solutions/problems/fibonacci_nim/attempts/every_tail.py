FIBONACCI = [1, 2]
while len(FIBONACCI) < 86:
    FIBONACCI.append(FIBONACCI[-1] + FIBONACCI[-2])


def solve(stones: int, limit: int) -> list[int]:
    takes = []
    for term in reversed(FIBONACCI):
        if term <= stones:
            takes.append(stones)
            stones -= term
    return [taken for taken in reversed(takes) if taken <= limit]


def main() -> None:
    for _ in range(int(input())):
        takes = solve(*map(int, input().split()))
        print(len(takes), *takes)


if __name__ == "__main__":
    main()
