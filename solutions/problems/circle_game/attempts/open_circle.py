from math import isqrt


def solve(d: int, k: int) -> bool:
    z = isqrt(d * d // (2 * k * k))
    return k * k * (z * z + (z + 1) * (z + 1)) < d * d


def main() -> None:
    for _ in range(int(input())):
        d, k = map(int, input().split())
        print("Ashish" if solve(d, k) else "Utkarsh")


if __name__ == "__main__":
    main()
