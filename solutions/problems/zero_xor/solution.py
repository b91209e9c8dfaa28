def solve(numbers: list[int]) -> bool:
    """Does the first player win?"""
    total = 0
    for number in numbers:
        total ^= number
    # Only the number that equals the xor leaves a xor of 0.
    wins_at_once = total in numbers
    return wins_at_once or len(numbers) % 2 == 1


def main() -> None:
    input()
    print("Win" if solve(list(map(int, input().split()))) else "Lose")


if __name__ == "__main__":
    main()
