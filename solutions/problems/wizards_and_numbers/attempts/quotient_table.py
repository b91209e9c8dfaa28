def solve(a: int, b: int) -> bool:
    if a == 0:
        return False
    if not solve(b % a, a):
        return True
    wins = bytearray([True])  # by quotient
    for quotient in range(1, b // a + 1):
        step = 1
        while step <= quotient and wins[quotient - step]:
            step *= a
        wins.append(step <= quotient)
    return bool(wins[-1])


def main() -> None:
    for _ in range(int(input())):
        a, b = sorted(map(int, input().split()))
        print("First" if solve(a, b) else "Second")


if __name__ == "__main__":
    main()
