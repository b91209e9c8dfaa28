def main() -> None:
    for _ in range(int(input())):
        total = 0
        for _ in range(int(input())):
            height, width = map(int, input().split())
            total += width - height
        print("Left" if total > 0 else "Right", "Right" if total < 0 else "Left")


if __name__ == "__main__":
    main()
