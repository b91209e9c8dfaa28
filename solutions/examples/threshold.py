"""Games whose score is one card, solved by asking whether it reaches a threshold."""

from collections.abc import Callable


def last_card(row: tuple[int, ...], max_moves: bool = True) -> int:
    if len(row) == 1:
        return row[0]
    choose = max if max_moves else min
    return choose(last_card(rest, not max_moves) for rest in (row[1:], row[:-1]))


def replacements(row: list[int], x: int) -> int:
    """How many cards Max must replace to score at least x. Min moves first."""
    cost = [int(card < x) for card in row]
    # Work from the last move back to the first. Max has the last one if their number is even.
    max_moves = (len(row).bit_length() - 1) % 2 == 0
    while len(cost) > 1:
        halves = range(0, len(cost), 2)
        cost = [min(cost[i], cost[i + 1]) if max_moves else cost[i] + cost[i + 1] for i in halves]
        max_moves = not max_moves
    return cost[0]


def game_value(scores: list[int], max_reaches: Callable[[int], bool]) -> int:
    """`scores` must hold every score with which the game can end."""
    candidates = sorted(set(scores))
    won, lost = 0, len(candidates)
    while lost - won > 1:
        middle = (won + lost) // 2
        if max_reaches(candidates[middle]):
            won = middle
        else:
            lost = middle
    return candidates[won]
