def solve(a: int, b: int) -> bool:
    if a == 0:
        return False
    return not solve(b % a, a) or b // a % 2 == 0


def main() -> None:
    for _ in range(int(input())):
        a, b = sorted(map(int, input().split()))
        print("First" if solve(a, b) else "Second")


if __name__ == "__main__":
    main()
