from math import isqrt


def solve(d: int, k: int) -> bool:
    """Does the first player win?"""
    # In steps of k, (z, z) is the last cell of the diagonal that starts at the origin.
    z = isqrt(d * d // (2 * k * k))
    # A move from there, if there is one, is the last move of the game.
    return k * k * (z * z + (z + 1) * (z + 1)) <= d * d


def main() -> None:
    for _ in range(int(input())):
        d, k = map(int, input().split())
        print("Ashish" if solve(d, k) else "Utkarsh")


if __name__ == "__main__":
    main()
