from functools import cache


@cache
def table(*amounts: int) -> tuple[list[int], int]:
    grundy = [0]
    for size in range(1, 200):
        grundy.append(min({0, 1, 2, 3} - {grundy[max(0, size - amount)] for amount in amounts}))
    return grundy, next(p for p in range(1, 50) if grundy[100:150] == grundy[100 + p : 150 + p])


def solve(sizes: list[int], amounts: list[int]) -> int:
    grundy, period = table(*amounts)

    def value(size: int) -> int:
        return grundy[max(0, size) if size < 100 else 100 + (size - 100) % period]

    total = 0
    for size in sizes:
        total ^= value(size)
    return sum(value(size - amount) == total ^ value(size) for size in sizes for amount in amounts)


def main() -> None:
    for _ in range(int(input())):
        _, *amounts = map(int, input().split())
        print(solve(list(map(int, input().split())), amounts))


if __name__ == "__main__":
    main()
