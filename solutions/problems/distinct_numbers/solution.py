def solve(numbers: list[int]) -> bool:
    """Does Alice win? The numbers are in rising order."""
    if numbers[-1] - numbers[-2] > 1:
        return True
    # Nobody dares to leave a gap, so each move uses up one free number.
    free = numbers[-1] + 1 - len(numbers)
    return free % 2 == 1


def main() -> None:
    input()
    print("Alice" if solve(list(map(int, input().split()))) else "Bob")


if __name__ == "__main__":
    main()
