from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.zero_one_game.rules import moves


def endings(s: str) -> set[str]:
    """Every string at which a game from s can stop."""
    return {end for after in moves(s) for end in endings(after)} or {s}


strings = ["01010", "00110", "0110111", "1101011", "10010110", "00100100"]
show(Rows(["s", tr("Can end at", "終了局面")], [(s, endings(s)) for s in strings]))
