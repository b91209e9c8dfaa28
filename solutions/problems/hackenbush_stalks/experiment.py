from functools import partial

from solutions.games import Game, Rows, show, value_of
from solutions.games.language import tr
from solutions.problems.hackenbush_stalks.rules import cuts


def value(stalk: str) -> Game:
    return value_of(stalk, partial(cuts, colour="B"), partial(cuts, colour="R"))


grown = ["BBBRBRRB"[:height] for height in range(1, 9)]
rows = [[stalk, value(stalk), value(stalk) - value(stalk[:-1])] for stalk in grown]
show(Rows([tr("Stalk", "茎"), tr("Value", "値"), tr("Change", "増分")], rows))
