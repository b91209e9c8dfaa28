from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.shiritori.figures import WORDS
from solutions.problems.shiritori.rules import LOSS, UNDECIDED, WIN, timed_game

result = timed_game(WORDS)
signs = {WIN: tr("W", "勝"), LOSS: tr("L", "負"), UNDECIDED: "·"}
limits = range(6)
rows = [[word, *(signs[result(word, left)] for left in limits)] for word in WORDS]
show(Rows([tr("Last word", "直前の単語"), *limits], rows))
