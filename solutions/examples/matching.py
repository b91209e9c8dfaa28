"""The code of the chapter on matchings: a knight that never revisits a square, and pairs that block lines."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import product
from typing import TypeVar

from solutions.games import Solver

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
Square = tuple[int, int]


def knight_graph(height: int, width: int) -> dict[Square, list[Square]]:
    squares = list(product(range(height), range(width)))
    return {(r, c): [(y, x) for y, x in squares if abs((r - y) * (c - x)) == 2] for r, c in squares}


def search(graph: Mapping[A, Sequence[A]], start: A) -> bool:
    """Does the player who moves the token first win? Plays the game out."""

    def moves(position: tuple[A, frozenset[A]]) -> list[tuple[A, frozenset[A]]]:
        token, visited = position
        return [(to, visited | {to}) for to in graph[token] if to not in visited]

    return Solver(moves).wins((start, frozenset([start])))


def matching(choices: Mapping[A, Iterable[B]]) -> dict[B, A]:
    """Give as many keys as possible one of their choices each, no choice twice. Returns each choice's owner."""
    owner: dict[B, A] = {}

    def augment(key: A, seen: set[B]) -> bool:
        for choice in choices[key]:
            if choice not in seen:
                seen.add(choice)
                if choice not in owner or augment(owner[choice], seen):
                    owner[choice] = key
                    return True
        return False

    for key in choices:
        augment(key, set())
    return owner


def mover_wins(graph: Mapping[Square, Sequence[Square]], start: Square) -> bool:
    """The theorem, where every move changes the colour of the square."""
    own_colour = {square: graph[square] for square in graph if sum(square) % 2 == sum(start) % 2}
    most = len(matching(own_colour))
    del own_colour[start]
    return len(matching(own_colour)) < most


def private_pairs(lines: Sequence[Sequence[B]]) -> "dict[B, int] | None":
    """Two cells of its own for each line, as a map from cell to line; or None if that is impossible."""
    owner = matching({(index, copy): line for index, line in enumerate(lines) for copy in (1, 2)})
    return {cell: index for cell, (index, _) in owner.items()} if len(owner) == 2 * len(lines) else None
