def main() -> None:
    n, least, most = map(int, input().split())
    centre = min(most, least + (n - least) % 2)
    print("First", flush=True)
    print((n - centre) // 2 + 1, centre, flush=True)
    while True:
        x, y = map(int, input().split())
        if x <= 0:
            return
        print(n + 2 - x - y, y, flush=True)


if __name__ == "__main__":
    main()
