from math import isqrt


def solve(d: int, k: int) -> bool:
    grundy: dict[int, int] = {}  # one value for each diagonal x - y
    x, right_top = d // k, -1
    while 0 not in grundy:
        top = isqrt(d * d - (k * x) ** 2) // k
        # These are the cells of column x that end their diagonals.
        for y in range(top, max(right_top, 0) - 1, -1):
            above = grundy[x - y - 1] if y < top else None
            right = grundy[x - y + 1] if y <= right_top else None
            value = 0
            while value in (above, right):
                value += 1
            grundy[x - y] = value
        x, right_top = x - 1, top
    return grundy[0] != 0


def main() -> None:
    for _ in range(int(input())):
        d, k = map(int, input().split())
        print("Ashish" if solve(d, k) else "Utkarsh")


if __name__ == "__main__":
    main()
