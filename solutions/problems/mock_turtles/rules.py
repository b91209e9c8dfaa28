"""Mock Turtles, as the statement gives it. A position is the set of places that show heads."""

from collections.abc import Iterator
from itertools import chain, combinations
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Places = tuple[int, ...]
Heads = frozenset[int]


def moves(heads: Heads) -> Iterator[Heads]:
    for last in sorted(heads):
        for count in 0, 1, 2:
            for others in combinations(range(last), count):
                yield heads ^ {last, *others}


SOLVER = Solver(moves)


def answer(places: Places) -> str:
    return "No" if SOLVER.wins(frozenset(places)) else "Yes"


def read(reader: Reader) -> Places:
    return reader.integers("a_i", reader.integer("n"))


def write(places: Places) -> str:
    return lines(len(places), places) if places else lines(0)


def tiny() -> Iterator[Places]:
    without_repeats = (places for count in range(6, 9) for places in combinations(range(8), count))
    return chain(all_multisets(range(8), range(6)), without_repeats)


def random_case(rng: Random) -> Places:
    places = random_list(rng, rng.randint(1, 12), 0, 9)
    # Few positions are lost, so take a step to one half of the time.
    lost = SOLVER.winning_moves(frozenset(places))
    return tuple(sorted(rng.choice(lost), reverse=True)) if lost and rng.randrange(2) else places
