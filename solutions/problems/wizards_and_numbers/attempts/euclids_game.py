def solve(a: int, b: int) -> bool:
    if a == 0:
        return False
    return b // a >= 2 or not solve(b % a, a)


def main() -> None:
    for _ in range(int(input())):
        a, b = sorted(map(int, input().split()))
        print("First" if solve(a, b) else "Second")


if __name__ == "__main__":
    main()
