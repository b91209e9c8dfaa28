import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    n, a, b = numbers[0], numbers[1::2], numbers[2::2]
    first = max(range(n), key=lambda i: a[i] - b[i]) + 1
    twice_the_means = sum(a) + sum(b)
    print(f"Left {first}" if twice_the_means > 0 else "Right")
    print(f"Right {first}" if twice_the_means < 0 else "Left")


if __name__ == "__main__":
    main()
