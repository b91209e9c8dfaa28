"""The figures of the chapter on cycles."""

from collections.abc import Sequence

from solutions.examples.cycles import CAUGHT, CROSSINGS, STREETS, chase, cops_turn, forced
from solutions.problems.kit.boards import Board, graph

PLACES = {crossing: (index % 3, index // 3) for index, crossing in enumerate(CROSSINGS)}


def distances(streets: Sequence[str]) -> Board:
    """The robber is at I. Each other crossing shows how long the chase lasts if the cop starts there."""
    distance = forced(chase(streets), cops_turn, CAUGHT)
    marks = {cop: distance.get((cop, "I", "cop"), "∞") for cop in CROSSINGS if cop != "I"}
    return graph(
        CROSSINGS,
        streets,
        places=PLACES,
        directed=False,
        tokens={"I": "second"},
        marks=marks,
        fills={cop: "draw" if mark == "∞" else "win" for cop, mark in marks.items()},
    )


def plain_town() -> Board:
    return distances(STREETS)


def with_alley() -> Board:
    return distances([*STREETS, "BD"])
