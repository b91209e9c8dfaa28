from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.procrastination.rules import good_for_white

fourths = ["BB", "BBW", "B", "BWB", "BW", "BWW", ""]
groups = [(), ("WBB",), ("WB",), ("WBB", "WBB"), ("W",), ("WB", "WB"), ("WW",)]
rows = [
    [" ".join(group) or "–", *("✓" if good_for_white((*group, tower)) else "" for tower in fourths)] for group in groups
]
show(Rows([tr("Group", "組"), *(tower or "–" for tower in fourths)], rows))
