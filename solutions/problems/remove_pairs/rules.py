"""Remove Pairs, as the statement gives it. A position is the numbers, from 0, of the cards that are left."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cards = tuple[tuple[int, int], ...]
Left = tuple[int, ...]


def moves(cards: Cards, left: Left) -> Iterator[Left]:
    for i, j in combinations(left, 2):
        if cards[i][0] == cards[j][0] or cards[i][1] == cards[j][1]:
            yield tuple(card for card in left if card not in (i, j))


def answer(cards: Cards) -> str:
    return "Takahashi" if Solver(partial(moves, cards)).wins(tuple(range(len(cards)))) else "Aoki"


def read(reader: Reader) -> Cards:
    return tuple((reader.integer("A_i"), reader.integer("B_i")) for _ in range(reader.integer("N")))


def write(cards: Cards) -> str:
    return lines(len(cards), *cards)


def tiny() -> Iterator[Cards]:
    return all_multisets(list(product((1, 2, 3), (1, 2, 3))), lengths=range(1, 6))


def random_cards(rng: Random, count: int, kinds: int) -> Cards:
    values = rng.sample(range(1, 10**9 + 1), kinds)
    return tuple((rng.choice(values), rng.choice(values)) for _ in range(count))


def random_case(rng: Random) -> Cards:
    return random_cards(rng, rng.randint(6, 10), rng.randint(2, 6))
