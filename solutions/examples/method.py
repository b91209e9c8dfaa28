"""Take at most half: a move takes at least one stone from the pile, and at most half of them."""


def moves(stones: int) -> list[int]:
    return [stones - take for take in range(1, stones // 2 + 1)]


def solve(stones: int) -> bool:
    """Does the first player win?"""
    losing = 1
    while losing < stones:
        losing = 2 * losing + 1
    return losing != stones
