def main() -> None:
    basis: list[int] = []
    for _ in range(int(input())):
        a, b = map(int, input().split())
        rest = a ^ b
        for row in basis:
            rest = min(rest, rest ^ row)
        if rest:
            basis.append(rest)
    print(f"{2 ** len(basis) - 1}/{2 ** len(basis)}")


if __name__ == "__main__":
    main()
