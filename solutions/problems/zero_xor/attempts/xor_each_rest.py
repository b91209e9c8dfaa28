from functools import reduce
from operator import xor


def main() -> None:
    n = int(input())
    numbers = list(map(int, input().split()))
    wins = n % 2 == 1 or any(reduce(xor, numbers[:i] + numbers[i + 1 :]) == 0 for i in range(n))
    print("Win" if wins else "Lose")


if __name__ == "__main__":
    main()
