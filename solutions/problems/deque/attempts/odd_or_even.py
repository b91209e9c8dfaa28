def better_half(row: list[int]) -> int:
    return abs(sum(row[::2]) - sum(row[1::2]))


def main() -> None:
    n = int(input())
    row = list(map(int, input().split()))
    if n % 2 == 0:
        print(better_half(row))
    else:
        print(max(row[0] - better_half(row[1:]), row[-1] - better_half(row[:-1])))


if __name__ == "__main__":
    main()
