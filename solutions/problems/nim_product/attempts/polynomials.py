MODULUS = 1 << 64 | 0b11011  # x^64 + x^4 + x^3 + x + 1


def solve(a: int, b: int) -> int:
    product = 0
    for digit in f"{b:b}":
        product = product << 1 ^ a * int(digit)
        if product >> 64:
            product ^= MODULUS
    return product


def main() -> None:
    for _ in range(int(input())):
        print(solve(*map(int, input().split())))


if __name__ == "__main__":
    main()
