"""Variations of Sum of Switches, searched from their rules: two-level cards, fractions and Nim heaps."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations_with_replacement, product
from operator import xor
from typing import NamedTuple

from solutions.games import Game, PartisanSolver

Number = int | Fraction


class Card(NamedTuple):
    """What Left gets by using the card, and what Right gets: a number for the pile, or a new card."""

    left: "Card | Number"
    right: "Card | Number"

    def __repr__(self) -> str:
        return f"{{{self.left}|{self.right}}}"


class Position(NamedTuple):
    cards: tuple[Card, ...]
    pile: Number = 0
    heaps: tuple[int, ...] = ()


def use_card(position: Position, index: int, player: str) -> Position:
    cards, pile, heaps = position
    result = cards[index].left if player == "L" else cards[index].right
    others = cards[:index] + cards[index + 1 :]
    if isinstance(result, Number):
        return Position(others, pile + result, heaps)
    return Position((*others, result), pile, heaps)


def moves(position: Position, player: str) -> Iterator[Position]:
    cards, pile, heaps = position
    for index in range(len(cards)):
        yield use_card(position, index, player)
    # A whole pile belongs to one player. In a pile m/2^k, either player can give up 1/2^k.
    sign = 1 if player == "L" else -1
    if pile.denominator > 1 or sign * pile > 0:
        yield Position(cards, pile - Fraction(sign, pile.denominator), heaps)
    for index, size in enumerate(heaps):
        for smaller in range(size):
            yield Position(cards, pile, (*heaps[:index], smaller, *heaps[index + 1 :]))


SOLVER = PartisanSolver(partial(moves, player="L"), partial(moves, player="R"))


def value(card: Card | Number) -> Game:
    return Game() + card if isinstance(card, Number) else Game([value(card.left)], [value(card.right)])


def numbers_on(card: Card | Number) -> list[Number]:
    return [card] if isinstance(card, Number) else numbers_on(card.left) + numbers_on(card.right)


def switches(numbers: Iterable[Number]) -> list[Card]:
    """The cards {a|b} with a ≥ b."""
    return [Card(a, b) for a, b in product(numbers, repeat=2) if a >= b]


def two_level_cards(bound: int) -> list[Card]:
    """Cards whose two results are integers within ±bound, or switches of them. None is a number in disguise."""
    numbers = range(-bound, bound + 1)
    results: list[Card | Number] = [*numbers, *switches(numbers)]
    cards = (Card(left, right) for left, right in product(results, repeat=2))
    return [card for card in cards if not value(card).is_number]


def winning_cards(cards: tuple[Card, ...]) -> list[Card]:
    """The cards that Left, starting, can use first and still win."""
    return [card for index, card in enumerate(cards) if not SOLVER.wins(use_card(Position(cards), index, "L"), "R")]


def hottest_first_fails(cards: tuple[Card, ...]) -> bool:
    """Whether Left, starting, can win, but with none of the hottest cards."""
    temperatures = {card: value(card).temperature for card in cards}
    winners = [temperatures[card] for card in winning_cards(cards)]
    return bool(winners) and max(winners) < max(temperatures.values())


def size(cards: tuple[Card, ...]) -> tuple[int, Number]:
    """How many numbers are written on the cards, and then the sum of their absolute values."""
    numbers = [number for card in cards for number in numbers_on(card)]
    return len(numbers), sum(max(number, -number) for number in numbers)


def decks(cards: list[Card], most: int) -> list[tuple[Card, ...]]:
    """Every choice of 1 to `most` cards, smallest first."""
    choices = (deck for count in range(1, most + 1) for deck in combinations_with_replacement(cards, count))
    return sorted(choices, key=size)


def final_pile(position: Position) -> Number:
    """The pile after Left starts and both players take switches hottest first."""
    ends = sorted(map(numbers_on, position.cards), key=lambda pair: pair[1] - pair[0])
    return position.pile + sum(pair[turn % 2] for turn, pair in enumerate(ends))


def switches_rule(position: Position) -> bool:
    """Whether Left wins by starting, according to the rule for plain switches."""
    y = final_pile(position)
    return y > 0 or (y == 0 and len(position.cards) % 2 == 1)


def nim_sum(position: Position) -> int:
    """The nim-sum of the heaps, with each card {a|a} as a heap of 1."""
    return reduce(xor, position.heaps, sum(card.left == card.right for card in position.cards) % 2)


def nim_sum_rule(position: Position) -> bool:
    """A tempting rule with Nim heaps: every card is a heap of 1, and at y = 0 the nim-sum decides."""
    y = final_pile(position)
    return y > 0 or (y == 0 and reduce(xor, position.heaps, len(position.cards) % 2) != 0)


def two_phase_rule(position: Position) -> bool:
    """The hot cards go first. At y = 0, whoever is then to move starts a game of Nim."""
    y = final_pile(position)
    left_starts_nim = sum(card.left != card.right for card in position.cards) % 2 == 0
    return y > 0 or (y == 0 and left_starts_nim == (nim_sum(position) != 0))
