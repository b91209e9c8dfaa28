from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.an_ordinary_game.rules import moves


def endings(s: str) -> set[str]:
    """Every string at which play can stop, however well or badly it goes."""
    return {end for after in moves(s) for end in endings(after)} or {s}


rows = []
for s in ["abcab", "abcba", "abcabc", "abcaba", "abcabcab", "abcabcba"]:
    ends = sorted(endings(s), key=lambda end: (len(end), end))
    lengths = sorted({len(s) - len(end) for end in ends})
    rows.append([s, ", ".join(ends), ", ".join(map(str, lengths))])
show(Rows(["s", tr("Endings", "終了局面"), tr("Moves", "手数")], rows))
