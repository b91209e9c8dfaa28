import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    n, a, b = numbers[0], numbers[1::2], numbers[2::2]
    order = sorted(range(n), key=lambda i: a[i] - b[i], reverse=True)
    y_left = sum(a[i] for i in order[0::2]) + sum(b[i] for i in order[1::2])
    y_right = sum(b[i] for i in order[0::2]) + sum(a[i] for i in order[1::2])
    print(f"Left {order[0] + 1}" if y_left > 0 else "Right")
    print(f"Right {order[0] + 1}" if y_right < 0 else "Left")


if __name__ == "__main__":
    main()
