"""Black and White Tree, as the statement gives it. A position has one letter for each vertex: W, B or a dot."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges, all_trees, from_parents, random_tree, read_tree, shuffled
from solutions.problems.kit.writing import lines


def to_move(colours: str) -> str:
    return "W" if colours.count("W") == colours.count("B") else "B"


def moves(colours: str) -> Iterator[str]:
    paint = to_move(colours)
    return (colours[:i] + paint + colours[i + 1 :] for i, colour in enumerate(colours) if colour == ".")


def safe_whites(edges: Edges, colours: str) -> set[int]:
    """The white vertices with no black neighbour."""
    safe = {vertex for vertex, colour in enumerate(colours, 1) if colour == "W"}
    for u, v in edges:
        if colours[u - 1] != colours[v - 1] and "B" in (colours[u - 1], colours[v - 1]):
            safe -= {u, v}
    return safe


def search(edges: Edges) -> Callable[[str], bool]:
    """Tells whether the first player wins from a position."""

    @cache
    def first_wins(colours: str) -> bool:
        if "." not in colours:
            return bool(safe_whites(edges, colours))
        choose = any if to_move(colours) == "W" else all
        return choose(map(first_wins, moves(colours)))

    return first_wins


def answer(edges: Edges) -> str:
    return "First" if search(edges)("." * (len(edges) + 1)) else "Second"


def read(reader: Reader) -> Edges:
    return read_tree(reader, reader.integer("N"))


def write(edges: Edges) -> str:
    return lines(len(edges) + 1, *edges)


def tiny() -> Iterator[Edges]:
    for n in range(2, 9):
        yield from all_trees(n) if n <= 6 else all_shapes(n)


def grown_in_twos(rng: Random, n: int) -> Edges:
    """Hang paths of two vertices on an edge. Uniform trees are nearly always won by the first player."""
    return shuffled(rng, from_parents(rng.randrange(1, v) if v % 2 else v - 1 for v in range(2, n + 1)))


def random_case(rng: Random) -> Edges:
    return rng.choice((random_tree, grown_in_twos))(rng, rng.choice((7, 8, 8, 8, 8, 9, 10)))
