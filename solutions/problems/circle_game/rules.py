"""Circle Game, as the statement gives it. A position is the point that the token is on."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Point = tuple[int, int]


class Circle(NamedTuple):
    d: int
    k: int

    def holds(self, point: Point) -> bool:
        x, y = point
        return x * x + y * y <= self.d * self.d

    def moves(self, point: Point) -> list[Point]:
        x, y = point
        steps = [(x + self.k, y), (x, y + self.k)]
        return [step for step in steps if self.holds(step)]


def answer(circle: Circle) -> str:
    return "Ashish" if Solver(circle.moves).wins((0, 0)) else "Utkarsh"


def read(reader: Reader) -> Circle:
    return Circle(reader.integer("d"), reader.integer("k"))


def write(circle: Circle) -> str:
    return lines(circle)


def tiny() -> Iterator[Circle]:
    return (Circle(d, k) for d in range(1, 41) for k in range(1, d + 1))


def random_case(rng: Random) -> Circle:
    d = rng.randint(1, 10**5)
    return Circle(d, max(1, d // rng.randint(1, 30) - rng.randint(0, d // 100)))
