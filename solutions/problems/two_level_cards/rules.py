"""Two-Level Cards, as the statement gives it. The brute force raises the tax a quarter of a point at a time."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random

from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Card = tuple[int, ...]
"""Four numbers, or the two or the one that are left of them."""
Position = tuple[tuple[Card, ...], bool]
"""The cards, and whether Left is to move."""


def kept(card: Card, by_left: bool) -> Card:
    half = len(card) // 2
    return card[:half] if by_left else card[half:]


def after_moving(card: Card, tax: int) -> tuple[int, int]:
    """What comes of Left's move, and of Right's. Scores and taxes are in quarters."""
    return taxed(kept(card, True), tax)[1] - tax, taxed(kept(card, False), tax)[0] + tax


@cache
def temperature(card: Card) -> int:
    return next(tax for tax in count() if len(set(after_moving(card, tax))) == 1)


def taxed(card: Card, tax: int) -> tuple[int, int]:
    """The score when Left starts, and when Right starts."""
    if len(card) == 1:
        return 4 * card[0], 4 * card[0]
    return after_moving(card, min(tax, temperature(card)))


def answer(card: Card) -> str:
    mean, _ = taxed(card, temperature(card))
    return f"{mean} {temperature(card)}"


def moves(position: Position) -> Iterator[tuple[int, Position]]:
    """The game without a tax. A move that settles a card scores it: for Left as it is, for Right negated."""
    cards, left = position
    for i, card in enumerate(cards):
        if len(card) > 1:
            half = kept(card, left)
            points = half[0] if len(half) == 1 else 0
            yield points if left else -points, ((*cards[:i], half, *cards[i + 1 :]), not left)


def read(reader: Reader) -> Card:
    return tuple(map(reader.integer, "abcd"))


def write(card: Card) -> str:
    return lines(card)


def tiny() -> Iterator[Card]:
    return all_multisets(range(4, -5, -1), [4])


def random_case(rng: Random) -> Card:
    return tuple(sorted(random_list(rng, 4, -15, 15), reverse=True))
