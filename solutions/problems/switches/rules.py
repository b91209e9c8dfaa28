"""Sum of Switches, as the statement gives it, pile moves included."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cards = tuple[tuple[int, int], ...]


class Position(NamedTuple):
    cards: Cards
    score: int
    left_to_move: bool


def use_card(position: Position, index: int) -> Position:
    cards, score, left = position
    a, b = cards[index]
    return Position(cards[:index] + cards[index + 1 :], score + (a if left else b), not left)


def moves(position: Position) -> Iterator[Position]:
    cards, score, left = position
    for index in range(len(cards)):
        yield use_card(position, index)
    if left and score > 0:
        yield Position(cards, score - 1, not left)
    if not left and score < 0:
        yield Position(cards, score + 1, not left)


SOLVER = Solver(moves)


def winning_cards(cards: Cards, left_starts: bool) -> list[int]:
    """The numbers of the cards that the starter can use first and still win."""
    start = Position(cards, 0, left_starts)
    return [index + 1 for index in range(len(cards)) if not SOLVER.wins(use_card(start, index))]


def answers(cards: Cards) -> set[str]:
    # At the start the score is 0, so every first move uses a card.
    left_starts = [f"Left {card}" for card in winning_cards(cards, True)] or ["Right"]
    right_starts = [f"Right {card}" for card in winning_cards(cards, False)] or ["Left"]
    return {f"{first}\n{second}" for first in left_starts for second in right_starts}


def read(reader: Reader) -> Cards:
    return tuple((reader.integer("a_i"), reader.integer("b_i")) for _ in range(reader.integer("N")))


def write(cards: Cards) -> str:
    return lines(len(cards), *cards)


def tiny() -> Iterator[Cards]:
    return all_lists([(a, b) for a in range(-2, 3) for b in range(-2, a + 1)], lengths=range(1, 4))


def random_cards(rng: Random, count: int, bound: int) -> Cards:
    pairs = [(rng.randint(-bound, bound), rng.randint(-bound, bound)) for _ in range(count)]
    return tuple((max(pair), min(pair)) for pair in pairs)


def mirrored(rng: Random, cards: Cards, extra: Cards = ()) -> Cards:
    """Add each card's mirror image. The means cancel, so the game is close and the order of play decides."""
    deck = [*cards, *((-b, -a) for a, b in cards), *extra]
    rng.shuffle(deck)
    return tuple(deck)


def random_case(rng: Random) -> Cards:
    if rng.randrange(2):
        return random_cards(rng, rng.randint(1, 6), 9)
    return mirrored(rng, random_cards(rng, rng.randint(1, 2), 9), random_cards(rng, rng.randint(0, 2), 2))
