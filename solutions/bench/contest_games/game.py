"""A game with a known rule, and how a suggested rule is graded against it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import xor
from random import Random
from typing import Any, Literal

from solutions.games import Outcome, Rule, Solver, Table, TurnSolver, tabulate

Grade = Literal["found", "partial", "nothing", "false"]
Hand = tuple[int, ...]
Draw = Callable[[Random], Any]


@dataclass(frozen=True)
class ContestGame:
    name: str
    solve: Callable[[Any], object]
    axes: tuple[Iterable[Any], ...]
    known: Callable[[Any], object]
    """The editorial's answer."""
    far: Draw
    """Draws a legal position, mostly far beyond the table."""

    def table(self) -> Table:
        return tabulate(self.solve, *self.axes)

    def grade(self, rules: list[Rule]) -> Grade:
        """The first rule, on far positions. It is partial if it is silent, or names the winner for a number."""
        if not rules:
            return "nothing"
        rng, by_answer = Random(self.name), defaultdict(list)
        for _ in range(2000):
            position = self.far(rng)
            by_answer[self.known(position)].append(position)
        grade: Grade = "found"
        for answer, positions in by_answer.items():
            for said in map(rules[0], positions[:200]):
                if said is None or (isinstance(said, bool) and not isinstance(answer, bool) and said == bool(answer)):
                    grade = "partial"
                elif said != answer:
                    return "false"
        return grade


def wins(moves: Callable[[Any], Iterable[Any]], misere: bool = False) -> Callable[[Any], bool]:
    return Solver(moves, misere=misere).wins


def grundy(moves: Callable[[Any], Iterable[Any]]) -> Callable[[Any], int]:
    return Solver(moves).grundy


def nim_sum(numbers: Iterable[int]) -> int:
    return reduce(xor, numbers, 0)


def large(rng: Random) -> int:
    """A number of any size up to a million, often next to a power of two."""
    if rng.randrange(3):
        return rng.randint(1, 10 ** rng.randint(2, 6))
    return (1 << rng.randint(3, 19)) + rng.randint(-2, 2)


def between(*bounds: tuple[int, int]) -> Draw:
    return lambda rng: tuple(rng.randint(low, high) for low, high in bounds)


def items(low: int, high: int, least: int = 1, most: int = 10, *, ordered: bool = False) -> Draw:
    """Lists whose items are sometimes all small, so that ties and rare answers turn up."""

    def draw(rng: Random) -> tuple[int, ...]:
        top = rng.choice([low + 1, low + 3, high])
        row = [rng.randint(low, top) for _ in range(rng.randint(least, most))]
        return tuple(sorted(row) if ordered else row)

    return draw


def pairs(low: int, high: int) -> Draw:
    return lambda rng: tuple(sorted(between((low, high), (low, high))(rng) for _ in range(rng.randint(1, 8))))


def picking(result: Callable[[Hand, Hand], object]) -> Callable[[Hand], Any]:
    """Players pick the items in turn, and `result` judges the first player's hand against the second's."""

    def moves(state: tuple[Hand, Hand, Hand]) -> Iterator[tuple[Hand, Hand, Hand]]:
        left, mine, theirs = state
        for i, item in enumerate(left):
            rest = left[:i] + left[i + 1 :]
            if len(mine) == len(theirs):
                yield rest, tuple(sorted((*mine, item))), theirs
            else:
                yield rest, mine, tuple(sorted((*theirs, item)))

    solver = TurnSolver(moves, lambda s: len(s[1]) == len(s[2]), lambda s: None if s[0] else result(s[1], s[2]))

    def solve(hand: Hand) -> Any:
        value = solver.value((hand, (), ()))
        return value is Outcome.WIN if isinstance(value, Outcome) else value

    return solve


def sign(lead: int) -> str:
    return "first" if lead > 0 else "second" if lead < 0 else "draw"
