from functools import cache

TOP = 50


@cache
def grundy(white: int, blue: int) -> int:
    reached = {grundy(white, rest) for rest in range(blue - blue // 2, blue)}
    if white > 0 and blue + white <= TOP:
        reached.add(grundy(white - 1, blue + white))
    return next(value for value in range(TOP) if value not in reached)


def main() -> None:
    input()
    total = 0
    for white, blue in zip(input().split(), input().split()):
        total ^= grundy(int(white), int(blue))
    print("First" if total else "Second")


if __name__ == "__main__":
    main()
