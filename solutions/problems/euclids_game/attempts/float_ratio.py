def main() -> None:
    golden = (1 + 5**0.5) / 2
    while True:
        a, b = sorted(map(int, input().split()))
        if a == 0:
            break
        print("Stan wins" if a == b or b / a > golden else "Ollie wins")


if __name__ == "__main__":
    main()
