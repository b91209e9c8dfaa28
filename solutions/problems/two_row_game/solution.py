def solve(top: list[int], bottom: list[int]) -> float:
    # Against a column, the top row with probability p earns start + slope * p.
    lines = [(b, a - b) for a, b in zip(top, bottom)]
    low, high = 0.0, 1.0
    for _ in range(50):
        p = (low + high) / 2
        scores = [start + slope * p for start, slope in lines]
        score = min(scores)
        # If Bob's best column rises, it holds every smaller p below this score.
        if lines[scores.index(score)][1] > 0:
            low = p
        else:
            high = p
    return score


def main() -> None:
    input()
    top = list(map(int, input().split()))
    bottom = list(map(int, input().split()))
    print(f"{solve(top, bottom):.9f}")


if __name__ == "__main__":
    main()
