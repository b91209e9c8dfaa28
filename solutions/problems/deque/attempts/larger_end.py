from collections import deque


def main() -> None:
    n = int(input())
    row = deque(map(int, input().split()))
    taken = [row.popleft() if row[0] > row[-1] else row.pop() for _ in range(n)]
    print(sum(taken[::2]) - sum(taken[1::2]))


if __name__ == "__main__":
    main()
