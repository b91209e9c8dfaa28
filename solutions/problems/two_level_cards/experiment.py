from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.two_level_cards.rules import taxed, temperature

rows = []
for a in range(4, 21, 2):
    card = (a, 4, 0, 0)
    mean, _ = taxed(card, temperature(card))
    rows.append([card, sum(card) / 4, mean / 4, temperature(card) / 4])
header = [tr("Card", "カード"), "(a+b+c+d)/4", tr("Mean", "平均値"), tr("Temperature", "温度")]
show(Rows(header, rows))
