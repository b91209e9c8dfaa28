"""The code of the chapter on cycles: working backwards from a goal, and a chase to try it on."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count, product
from typing import TypeVar

P = TypeVar("P", bound=Hashable)
Chase = tuple[str, str, str]  # the cop's crossing, the robber's, and who is to move

CROSSINGS = "ABCDEFGHI"
STREETS = ["AB", "BC", "DE", "EF", "GH", "HI", "AD", "DG", "BE", "EH", "CF", "FI"]


def chase(streets: Sequence[str]) -> dict[Chase, list[Chase]]:
    """Every position with its moves. Play stops when the two meet."""

    def beside(crossing: str) -> list[str]:
        return [street.replace(crossing, "") for street in streets if crossing in street]

    moves: dict[Chase, list[Chase]] = {}
    for cop, robber in product(CROSSINGS, repeat=2):
        free = cop != robber
        moves[cop, robber, "cop"] = [(to, robber, "robber") for to in beside(cop) if free]
        moves[cop, robber, "robber"] = [(cop, to, "cop") for to in beside(robber) if free]
    return moves


def cops_turn(position: Chase) -> bool:
    return position[2] == "cop"


CAUGHT = [(place, place, turn) for place in CROSSINGS for turn in ("cop", "robber")]


def prepare(moves: Mapping[P, Sequence[P]], mine: Callable[[P], bool]) -> tuple[dict[P, list[P]], dict[P, int]]:
    """Where each position can be reached from, and how many of its moves must be known to work."""
    sources: dict[P, list[P]] = {position: [] for position in moves}
    for position, options in moves.items():
        for after in options:
            sources[after].append(position)
    needed = {position: 1 if mine(position) else len(options) for position, options in moves.items()}
    return sources, needed


def forced(moves: Mapping[P, Sequence[P]], mine: Callable[[P], bool], goals: Iterable[P]) -> dict[P, int]:
    """The positions from which I can force a goal, and in how many moves. A goal has no moves."""
    sources, needed = prepare(moves, mine)
    distance = dict.fromkeys(goals, 0)
    queue = list(distance)
    for position in queue:
        for before in sources[position]:
            needed[before] -= 1
            if needed[before] == 0:
                distance[before] = distance[position] + 1
                queue.append(before)
    return distance


def cheapest(
    moves: Mapping[P, Sequence[P]], mine: Callable[[P], bool], goals: Iterable[P], cost: Callable[[P, P], int]
) -> dict[P, int]:
    """The same positions, each with the least total cost at which I can force a goal."""
    sources, needed = prepare(moves, mine)
    value: dict[P, int] = {}
    candidates: list[tuple[int, int, P]] = []
    serial = count()  # breaks ties, so that positions are never compared

    def settle(position: P, total: int) -> None:
        value[position] = total
        for before in sources[position]:
            heappush(candidates, (total + cost(before, position), next(serial), before))

    for goal in dict.fromkeys(goals):
        settle(goal, 0)
    while candidates:
        total, _, position = heappop(candidates)
        needed[position] -= 1
        if needed[position] == 0:
            settle(position, total)
    return value
