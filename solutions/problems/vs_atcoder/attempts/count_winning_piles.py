from functools import cache


@cache
def wins(white: int, blue: int) -> bool:
    if white > 0 and not wins(white - 1, blue + white):
        return True
    return any(not wins(white, rest) for rest in range(blue - blue // 2, blue))


def main() -> None:
    input()
    whites, blues = (map(int, input().split()) for _ in range(2))
    print("First" if sum(map(wins, whites, blues)) % 2 == 1 else "Second")


if __name__ == "__main__":
    main()
