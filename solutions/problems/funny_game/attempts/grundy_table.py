def main() -> None:
    # row[m]: the Grundy number of m coins in a row.
    row = [0]
    while n := int(input()):
        for m in range(len(row), n):
            reached = {row[left] ^ row[rest - left] for rest in (m - 1, m - 2) for left in range(rest + 1)}
            row.append(min(set(range(len(reached) + 1)) - reached))
        print("Alice" if any(row[n - taken] == 0 for taken in (1, 2) if taken <= n) else "Bob")


if __name__ == "__main__":
    main()
