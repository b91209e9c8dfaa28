def solve(a: int, b: int) -> bool:
    """Does Stan win?"""
    a, b = min(a, b), max(a, b)
    stan_to_move = True
    while a < b < 2 * a:
        a, b = b - a, a
        stan_to_move = not stan_to_move
    # The forced moves are over: this player can make a zero, or has a choice.
    return stan_to_move


def main() -> None:
    while True:
        a, b = map(int, input().split())
        if a == 0:
            break
        print("Stan wins" if solve(a, b) else "Ollie wins")


if __name__ == "__main__":
    main()
