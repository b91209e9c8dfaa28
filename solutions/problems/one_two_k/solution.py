def solve(n: int, k: int) -> bool:
    """Does Alice win?"""
    if k % 3 != 0:
        return n % 3 != 0
    # The results repeat every k + 1 cells.
    r = n % (k + 1)
    return r % 3 != 0 or r == k


def main() -> None:
    for _ in range(int(input())):
        n, k = map(int, input().split())
        print("Alice" if solve(n, k) else "Bob")


if __name__ == "__main__":
    main()
