def solve(digits: str, writers: str) -> bool:
    """Does Takahashi win?"""
    # good[r]: does Takahashi win from here if the number so far has remainder r?
    good = [True, False, False, False, False, False, False]
    for digit, writer in zip(map(int, digits[::-1]), writers[::-1]):
        if writer == "T":
            good = [good[10 * r % 7] or good[(10 * r + digit) % 7] for r in range(7)]
        else:
            good = [good[10 * r % 7] and good[(10 * r + digit) % 7] for r in range(7)]
    return good[0]


def main() -> None:
    input()
    digits = input().strip()
    writers = input().strip()
    print("Takahashi" if solve(digits, writers) else "Aoki")


if __name__ == "__main__":
    main()
