from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.advance_or_eat.rules import SOLVER


def weigh(room: int, copies: int) -> str:
    """One black piece in the top row, and white ones with `room` cells above them."""
    rows = tuple(("B" if row == 0 else ".") + ("W" if row == room else ".") * copies for row in range(room + 1))
    return "".join(starter for starter in "WB" if SOLVER.wins((rows, starter))) or "="


header = [tr("Room", "上の空き"), *range(1, 6)]
show(Rows(header, [[room, *(weigh(room, copies) for copies in range(1, 6))] for room in range(3)]))
