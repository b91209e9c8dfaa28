from heapq import heappop, heappush


def main() -> None:
    n = int(input())
    grundy, left, total = [0], 0, 0
    missing = list(range(1, n + 1))  # a heap of the values that the window lacks
    for bowl in range(1, n):
        reach, beans = map(int, input().split())
        while left < bowl - reach:
            heappush(missing, grundy[left])
            left += 1
        grundy.append(heappop(missing))
        total ^= grundy[bowl] * (beans % 2)
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
