def main() -> None:
    n = int(input())
    items = [tuple(map(int, input().split())) for _ in range(n)]
    items.sort(key=lambda item: item[0] - item[1], reverse=True)
    # The first player claims from the front, and the second from the back.
    half = (n + 1) // 2
    print(sum(a for a, _ in items[:half]) - sum(b for _, b in items[half:]))


if __name__ == "__main__":
    main()
