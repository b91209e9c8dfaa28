def main() -> None:
    input()
    valley: list[int] = []
    for number in map(int, input().split()):
        valley.append(number)
        while len(valley) >= 3 and valley[-3] <= valley[-2] >= valley[-1]:
            valley[-3:] = [valley[-3] - valley[-2] + valley[-1]]
    # The largest number of a valley is always at an end.
    taken = sorted(valley, reverse=True)
    print(sum(taken[::2]) - sum(taken[1::2]))


if __name__ == "__main__":
    main()
