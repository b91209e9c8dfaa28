import sys


def prime_factor_counts(top: int) -> list[int]:
    """For each number up to `top`, how many prime factors it has, with repeats."""
    counts = [0] * (top + 1)
    for prime in range(2, top + 1):
        if counts[prime] > 0:  # A smaller prime divides it.
            continue
        power = prime
        while power <= top:
            for multiple in range(power, top + 1, power):
                counts[multiple] += 1
            power *= prime
    return counts


def solve(numbers: list[int]) -> bool:
    """Does the first player win?"""
    # A number is a Nim heap whose stones are its prime factors.
    heap = prime_factor_counts(max(numbers))
    total = 0
    for number in numbers:
        total ^= heap[number]
    return total != 0


def main() -> None:
    _, *numbers = map(int, sys.stdin.buffer.read().split())
    print("Anna" if solve(numbers) else "Bruno")


if __name__ == "__main__":
    main()
