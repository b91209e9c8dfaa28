def solve(n: int, k: int) -> bool:
    if k % 3 == 0 and n >= k:
        return n % 3 != 1
    return n % 3 != 0


def main() -> None:
    for _ in range(int(input())):
        n, k = map(int, input().split())
        print("Alice" if solve(n, k) else "Bob")


if __name__ == "__main__":
    main()
