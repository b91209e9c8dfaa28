from functools import cache

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.exchange_game.rules import Position, moves


@cache
def games(position: Position) -> int:
    return sum(map(games, moves(position))) or 1


rows = []
for count in range(4, 8):
    games.cache_clear()
    cards = tuple(range(1, count + 1))
    total = games((cards[2::2], cards[3::2], cards[:2]))
    rows.append([count, f"{total:,}", f"{games.cache_info().currsize:,}"])
show(Rows([tr("Cards", "枚数"), tr("Ways to play", "進行の数"), tr("Positions", "局面の数")], rows))
