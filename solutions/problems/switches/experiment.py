from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.switches.rules import winning_cards

games = [
    ((3, -1), (0, -2)),
    ((13, 9), (-10, -12)),  # 10 moved from card 2 to card 1
    ((-7, -11), (10, 8)),  # 10 moved the other way
    ((3, -1), (2, -4)),  # card 2 widened around its middle
]
header = [tr("Card 1", "カード 1"), tr("Card 2", "カード 2"), "Left", "Right"]
rows = [[*cards, winning_cards(cards, True), winning_cards(cards, False)] for cards in games]
show(Rows(header, rows))
