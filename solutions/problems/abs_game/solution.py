def solve(w: int, stack: list[int]) -> int:
    """The score, if the second player starts with the card w."""
    take_all = abs(stack[-1] - w)
    if len(stack) == 1:
        return take_all
    leave_one = abs(stack[-2] - stack[-1])
    return max(take_all, leave_one)


def main() -> None:
    _, _, w = map(int, input().split())
    print(solve(w, list(map(int, input().split()))))


if __name__ == "__main__":
    main()
