def main() -> None:
    input()
    digits, writers = input().strip(), input().strip()
    # The remainders that each player's own digits can add up to.
    totals = {"T": {0}, "A": {0}}
    place = 1
    for digit, writer in zip(digits[::-1], writers[::-1]):
        totals[writer] |= {(r + int(digit) * place) % 7 for r in totals[writer]}
        place = place * 10 % 7
    print("Takahashi" if all(-r % 7 in totals["T"] for r in totals["A"]) else "Aoki")


if __name__ == "__main__":
    main()
