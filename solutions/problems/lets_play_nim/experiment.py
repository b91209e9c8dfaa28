from solutions.games import Rows, all_multisets, show
from solutions.games.language import tr
from solutions.problems.lets_play_nim.rules import answer

rows = []
for n in range(1, 6):
    games = list(all_multisets(range(1, 4), [n]))
    lost = ["".join(map(str, bags)) for bags in games if answer(bags) == "Second"]
    rows.append([n, len(games), tr("all", "すべて") if len(lost) == len(games) else " ".join(lost)])
show(Rows(["N", tr("Games", "ケース数"), tr("The second player wins", "後手の勝ち")], rows))
