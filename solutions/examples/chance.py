"""A game with a die, and the value of a game of two secret choices each."""

from fractions import Fraction


def win_chances(most: int) -> list[Fraction]:
    """For each heap, the chance that the player to move wins."""
    chance = [Fraction(0)] * (most + 1)
    for stones in range(1, most + 1):
        take_one = 1 - chance[stones - 1]
        rolls = [1 - chance[max(0, stones - face)] for face in (1, 2, 3)]
        chance[stones] = max(take_one, Fraction(sum(rolls), 3))
    return chance


def matrix_value(a: int, b: int, c: int, d: int) -> Fraction:
    """The value of the game with the rows (a, b) and (c, d)."""
    floor = max(min(a, b), min(c, d))
    ceiling = min(max(a, c), max(b, d))
    if floor == ceiling:
        return Fraction(floor)
    return Fraction(a * d - b * c, a - b - c + d)
