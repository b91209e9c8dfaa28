def solve(n: int) -> bool:
    if n & (n - 1) == 0:
        exponent = n.bit_length() - 1
        return exponent % 2 == 0
    return n % 2 == 0


def main() -> None:
    for _ in range(int(input())):
        print("Alice" if solve(int(input())) else "Bob")


if __name__ == "__main__":
    main()
