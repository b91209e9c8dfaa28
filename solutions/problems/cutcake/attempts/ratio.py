def value(height: int, width: int) -> int:
    return width // height - 1 if width >= height else 1 - height // width


def main() -> None:
    for _ in range(int(input())):
        total = sum(value(*map(int, input().split())) for _ in range(int(input())))
        print("Left" if total > 0 else "Right", "Right" if total < 0 else "Left")


if __name__ == "__main__":
    main()
