from typing import Callable


def solve(n: int, exchange: Callable[[int], int]) -> None:
    """Play a whole game. `exchange` sends our number and returns the judge's."""
    taken = set()
    # Each number comes up once, so only the judge's need remembering.
    for number in range(1, 2 * n + 2):
        if number not in taken:
            reply = exchange(number)
            if reply == 0:
                return
            taken.add(reply)


def ask_judge(number: int) -> int:
    print(number, flush=True)
    return int(input())


def main() -> None:
    solve(int(input()), ask_judge)


if __name__ == "__main__":
    main()
