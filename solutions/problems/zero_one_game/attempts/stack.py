def main() -> None:
    for _ in range(int(input())):
        kept: list[str] = []
        moves = 0
        for digit in input().strip():
            if kept and kept[-1] != digit:
                kept.pop()
                moves += 1
            else:
                kept.append(digit)
        print("DA" if moves % 2 == 1 else "NET")


if __name__ == "__main__":
    main()
