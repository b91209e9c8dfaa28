from functools import cache


@cache
def value(column: str) -> float:
    white: list[float] = []
    black: list[float] = []
    for i, piece in enumerate(column):
        if piece != ".":
            (black if piece == "W" else white).append(value(column[:i] + "." + column[i + 1 :]))
            if column[i - 1 : i] == ".":
                (white if piece == "W" else black).append(value(column[: i - 1] + piece + "." + column[i + 1 :]))
    if white and black:
        return (max(white) + min(black)) / 2
    return max(white) + 1 if white else min(black) - 1 if black else 0


def main() -> None:
    columns = zip(*(input().strip() for _ in range(int(input()))))
    print("Takahashi" if sum(value("".join(column)) for column in columns) > 0 else "Snuke")


if __name__ == "__main__":
    main()
