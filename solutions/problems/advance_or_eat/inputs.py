"""Advance or Eat's larger inputs. Random grids are rarely close, so these were picked by their columns' values.

Each also comes with its colours swapped, which negates the total. So an error in either direction changes an answer.
"""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import Grid, random_grid

SIDE = 8
# The total is 0, though no two columns cancel. Rows run from the top.
BALANCED = (
    "WB.B .BWW ..BW WWB.",
    "WBBWW WB.BB ..W.W BB.W. ..B.W",
    "WB.W. .W..B .B... BBW.W WB.W.",
    "..BWBB BB.W.. .WWBWW .BBWW. WWBW.. .W.BWB",
    "BWW.W. BWB.WW .B.... BB..B. ..WWB. ..W..B",
    "W.BB... BWB..BW WWW.WW. B.B.BW. ..W..B. .W....W WWWBBB.",
    "W.WB.WB ...WBB. BB...BW W.W.B.B .BWWWB. B.W..BW BW.WBW.",
    "W.WBWBBW BWWBBBBW ....BW.W BWB.W... BB..W.BW WB.WW..B .BB.BW.B W.W..WBW",
    "W.WWWBBB WBB.B.W. B.B..WWB .B.WWW.B ..WBB... B.B.WW.. ...WBW.. WWB.W.B.",
    "W.BBWW.B W..BWWWW .WBW.BBB BBWBW..W .B.BWB.B B.BB..WB BBWW.W.. WBWBW.BW",
    "..BBW..B ...BW... W.BBW.B. ..WW..W. ...WW..W ........ B.B.B... .BBW.BWW",
    "B...B... ..BW...W ..W..... ...BWB.W W...W..B BWW...WW ..WW...W BW.WWW.W",
)
# White is ahead by one unit of the finest fraction in the grid, from 1/8 down to 1/128.
BARELY_AHEAD = (
    ".... WB.. .W.B BWBB",
    "B...W .W..B B..WW B.... .BBWW",
    ".BWBW. .BW... .B..BB .WW..W .B..WW W.WWW.",
    "BBBWBB BB.W.. WW.WW. BB.WW. WB..WW W.BWWW",
    "WWWB..B ..WW.BB W....B. BBW...B ..B..BW W.W..BB BB.WW.B",
    "WBB.W.B .BB.BW. BW..WWW .WW.BW. B.W.B.W W.W..W. .WBB.BB",
    "..B...W ..WB... BB..WB. ..B.B.W B....W. W.....W WW.BBWW",
    "BW.B.BW. BW.W.WBB .......B .W.W.BB. WB..BBB. W..W.W.. .W..WWW. WWBW..WB",
    "WWBB..B. .BWW..BW W..WB.B. BW..W.W. .W.B...B WBB..... BWB...W. WBB.WWBB",
    ".W.W.BWB ...W...B .W.WW... BW.BW.BB WB.BBB.. .B.BWW.W ...BB.WB B.BWWWWB",
    ".BW.W..B .BBBWB.B W.WWWB.W .BWWWBBB .WBBW.WB B...B..W WBB.WB.B W..BWBW.",
)
# The total is 0 again, with columns of the extreme values 8 and -8: four of each, or one against smaller ones.
CROWDED = ("BBBBWWWW " * SIDE, "BWWWWWWW BW...... " + "B....... " * 6)


def colours_swapped(grid: Grid) -> Grid:
    return tuple(row.translate(str.maketrans("WB", "BW")) for row in grid)


def mid_size(rng: Random) -> Iterator[Grid]:
    yield from ((cell * SIDE,) * SIDE for cell in "WB.")
    for rows in (*BALANCED, *BARELY_AHEAD, *CROWDED):
        grid = tuple(rows.split())
        yield from [grid, colours_swapped(grid)]


LARGEST = {
    "full": lambda rng: random_grid(rng, SIDE, SIDE, "WB"),
    "room_to_advance": lambda rng: ("." * SIDE,) * 2 + random_grid(rng, SIDE - 2, SIDE, "WB"),
    # Each order of three pieces at the foot of a column, under a fourth that has room as well.
    "long_advances": lambda rng: (*("." * SIDE,) * 3, "WBBWBWWB", "." * SIDE, "WWWWBBBB", "WWBBWWBB", "WBWBWBWB"),
}
