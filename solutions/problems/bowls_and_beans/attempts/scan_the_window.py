def main() -> None:
    grundy, total = [0], 0
    for _ in range(1, int(input())):
        reach, beans = map(int, input().split())
        options = set(grundy[-reach:])
        value = 0
        while value in options:
            value += 1
        grundy.append(value)
        total ^= value * (beans % 2)
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
