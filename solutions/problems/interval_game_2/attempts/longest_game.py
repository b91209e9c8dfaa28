def main() -> None:
    for _ in range(int(input())):
        intervals = [tuple(map(int, input().split())) for _ in range(int(input()))]
        chosen = free_from = 0
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if start >= free_from:
                chosen, free_from = chosen + 1, end
        print("Alice" if chosen % 2 == 1 else "Bob")


if __name__ == "__main__":
    main()
