"""Brute force for games with points."""

from collections.abc import Callable, Iterable
from typing import TypeVar

P = TypeVar("P")


def play_out(moves: Callable[[P], Iterable[tuple[int, P]]], start: P) -> int:
    """The first player's final total minus the second's, found by playing every game to its end.

    Unlike `ScoreSolver`, this never assumes that the points scored so far can be forgotten. It is for short games.
    """

    def best(position: P, first: int, second: int, first_to_move: bool) -> int:
        if first_to_move:
            results = [best(after, first + gain, second, False) for gain, after in moves(position)]
        else:
            results = [best(after, first, second + gain, True) for gain, after in moves(position)]
        return (max if first_to_move else min)(results) if results else first - second

    return best(start, 0, 0, True)
