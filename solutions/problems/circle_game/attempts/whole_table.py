from math import isqrt


def solve(d: int, k: int) -> bool:
    right: list[int] = []  # the Grundy numbers of column x + 1
    for x in range(d // k, -1, -1):
        top = isqrt(d * d - (k * x) ** 2) // k
        column = [0] * (top + 1)
        for y in range(top, -1, -1):
            options = right[y : y + 1] + column[y + 1 : y + 2]
            while column[y] in options:
                column[y] += 1
        right = column
    return right[0] != 0


def main() -> None:
    for _ in range(int(input())):
        d, k = map(int, input().split())
        print("Ashish" if solve(d, k) else "Utkarsh")


if __name__ == "__main__":
    main()
