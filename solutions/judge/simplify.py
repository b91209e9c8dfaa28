"""Ways to make a case simpler, knowing only that it is made of integers, strings and tuples.

A proposal need not be a valid case. The shrinker writes it out, reads it back and drops it if that fails.
"""

from bisect import bisect_right
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from operator import methodcaller
from typing import Any

from solutions.problems.model.problem import Case

Path = tuple[int, ...]
Stretch = tuple[int, int]

LEAP = 32


def is_record(value: Any) -> bool:
    return hasattr(value, "_fields")


def is_sequence(value: Any) -> bool:
    return isinstance(value, str | tuple) and not is_record(value)


def rebuilt(like: Any, items: Iterable[Any]) -> Any:
    return like._make(items) if is_record(like) else tuple(items)


def parts(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The value and everything in it, outermost first."""
    yield path, value
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from parts(item, (*path, index))


def replaced(value: Any, path: Path, new: Any) -> Any:
    if not path:
        return new
    index = path[0]
    return rebuilt(value, (*value[:index], replaced(value[index], path[1:], new), *value[index + 1 :]))


def mapped(value: Any, kind: type, change: Callable[[Any], Any]) -> Any:
    """Change every integer, or every string."""
    if isinstance(value, tuple):
        return rebuilt(value, (mapped(item, kind, change) for item in value))
    return change(value) if type(value) is kind else value


def renumbered(case: Case, changes: dict[int, int]) -> Case:
    return mapped(case, int, lambda number: changes.get(number, number))


def stretches(length: int) -> Iterator[Stretch]:
    """Halves, then quarters, down to single items. Later ones come first, so the front is what survives."""
    # Halving a largest input would use up the time, so first keep only a little of it, which is quick to try.
    if length > LEAP * LEAP:
        yield length // LEAP, length
    size = length
    while size:
        size = (size + 1) // 2
        for start in reversed(range(0, length, size)):
            yield start, min(start + size, length)
        if size == 1:
            return


def nearer_zero(number: int) -> Iterator[int]:
    sign, size = (1 if number > 0 else -1), abs(number)
    # Whole digits go first. Steps of 2 keep the parity, on which so many games turn.
    leaps = [size >> shift for shift in (32, 16, 8, 4) if size >> shift]
    steps = [size - (size >> shift) for shift in range(1, size.bit_length())]
    for smaller in dict.fromkeys([0, 1, 2, 3, *leaps, *steps, size - 2]):
        if 0 <= smaller < size:
            yield sign * smaller


def shorter_lists(case: Case) -> Iterator[Case]:
    for path, part in parts(case):
        if is_sequence(part):
            for start, end in stretches(len(part)):
                yield replaced(case, path, part[:start] + part[end:])


def shorter_together(case: Case) -> Iterator[Case]:
    """Cut the same stretch from lists of one length: the columns of a grid, or lists that run side by side."""

    def cut(value: Any, length: int, rows: Stretch, columns: Stretch, recount: bool) -> Any:
        if recount and type(value) is int and value == length:
            return length - (columns[1] - columns[0])
        if is_sequence(value) and len(value) == length:
            start, end = columns if isinstance(value, str) or type(value[0]) is int else rows
            value, recount = value[:start] + value[end:], False
        if isinstance(value, tuple):
            return rebuilt(value, (cut(item, length, rows, columns, recount) for item in value))
        return value

    for length in sorted({len(part) for _, part in parts(case) if is_sequence(part)} - {0, 1}, reverse=True):
        for start, end in stretches(length):
            # A grid that must stay square loses as many rows as columns.
            row_choices = (start, end), (length - end, length - start), (0, 0)
            yield from dict.fromkeys(
                cut(case, length, rows, (start, end), recount) for rows in row_choices for recount in (True, False)
            )


def is_edge_list(value: Any) -> bool:
    return (
        is_sequence(value)
        and len(value) > 0
        and all(isinstance(edge, tuple) and len(edge) >= 2 and type(edge[0]) is type(edge[1]) is int for edge in value)
    )


def contracted(case: Case, path: Path, edges: Any, start: int, end: int) -> Case:
    """Merge the ends of some edges, and number the vertices from 1 again. A tree stays a tree, rooted at 1."""
    leader: dict[int, int] = {}

    def find(vertex: int) -> int:
        while vertex in leader:
            leader[vertex] = leader.get(leader[vertex], leader[vertex])
            vertex = leader[vertex]
        return vertex

    for u, v, *_ in edges[start:end]:
        low, high = sorted((find(u), find(v)))
        if low != high:
            leader[high] = low
    # The numbers beside an edge list are taken to be vertices, or the count of them.
    others = replaced(case, path, ())
    named = [part for _, part in parts(others) if type(part) is int]
    vertices = sorted({1, *named, *(vertex for edge in edges for vertex in edge[:2])} - leader.keys())
    kept = tuple(
        rebuilt(edge, (*(bisect_right(vertices, find(vertex)) for vertex in edge[:2]), *edge[2:]))
        for edge in edges[:start] + edges[end:]
    )
    return replaced(mapped(others, int, lambda vertex: bisect_right(vertices, vertex)), path, kept)


def fewer_vertices(case: Case) -> Iterator[Case]:
    for path, part in parts(case):
        if is_edge_list(part):
            for start, end in (*stretches(len(part)), (0, 0)):
                yield contracted(case, path, part, start, end)


def smaller_everywhere(case: Case) -> Iterator[Case]:
    """Change all numbers at once, or all copies of a number or a letter, so that equal things stay equal."""
    numbers = Counter(part for _, part in parts(case) if type(part) is int)
    rank = {number: place for place, number in enumerate(sorted(numbers), 1)}
    yield renumbered(case, rank)
    for shift in (32, 16, 8, 4, 2, 1):
        yield renumbered(case, {number: number >> shift or number & 1 for number in numbers})
    for number, copies in numbers.items():
        for smaller in nearer_zero(number) if copies > 1 else ():
            yield renumbered(case, {number: smaller})
    letters = {letter for _, part in parts(case) if type(part) is str for letter in part}
    for letter in sorted(filter(str.islower, letters)):
        for early in sorted(set("abcdef") - letters)[:1]:
            yield mapped(case, str, methodcaller("replace", letter, early))


def smaller_items(case: Case) -> Iterator[Case]:
    first_letter = min((min(part) for _, part in parts(case) if type(part) is str and part), default="")
    for path, part in parts(case):
        if type(part) is int:
            for smaller in nearer_zero(part):
                yield replaced(case, path, smaller)
        elif type(part) is str:
            for index, letter in enumerate(part):
                if letter != first_letter:
                    yield replaced(case, path, part[:index] + first_letter + part[index + 1 :])


def fewer_parts(case: Case) -> Iterator[Case]:
    """The three ways take turns, so that one that does not suit the problem cannot use up the time."""
    ways = deque([shorter_lists(case), fewer_vertices(case), shorter_together(case)])
    while ways:
        way = ways.popleft()
        if (proposal := next(way, None)) is not None:
            yield proposal
            ways.append(way)
