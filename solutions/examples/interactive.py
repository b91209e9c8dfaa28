"""A program that plays a subtraction game against a judge, and a search for a game that beats a strategy."""

from collections import deque
from collections.abc import Callable

TAKES = (1, 3, 4)


def winning_takes(most: int) -> list[int]:
    """For each heap, a take that leaves a losing heap, or 0 if there is none."""
    best = [0] * (most + 1)
    for stones in range(most + 1):
        for take in TAKES:
            if take <= stones and best[stones - take] == 0:
                best[stones] = take
    return best


def play() -> None:
    stones = int(input())
    best = winning_takes(stones)
    my_turn = best[stones] != 0
    print("First" if my_turn else "Second", flush=True)
    while True:
        if my_turn:
            take = best[stones]
            print(take, flush=True)
        else:
            take = int(input())
            if take == 0:
                return
        # Both players' moves change the position in this one place.
        stones -= take
        my_turn = not my_turn


def refutation(stones: int, reply: Callable[[int, int], int]) -> list[int]:
    """The shortest game that `reply(stones left, last take)` loses as the second player; empty if it loses none."""
    games: deque[list[int]] = deque([[]])
    while games:
        game = games.popleft()
        for take in TAKES:
            left = stones - sum(game) - take
            if left < 0:
                continue
            answer = reply(left, take)
            if answer not in TAKES or answer > left:
                return [*game, take]
            games.append([*game, take, answer])
    return []
