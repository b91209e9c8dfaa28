def main() -> None:
    for _ in range(int(input())):
        input()
        cells = [0, *sorted(map(int, input().split()))]
        nim_sum = 0
        for left, right in zip(cells, cells[1:]):
            nim_sum ^= right - left - 1
        print("Georgia will win" if nim_sum else "Bob will win")


if __name__ == "__main__":
    main()
