"""Scores: take any card, and score its number
得点：好きなカードを 1 枚取り、その数を得る"""

from solutions.games import ScoreSolver, all_multisets, tabulate

Cards = tuple[int, ...]


# For each move, what the mover gains and the position that it leaves.
def moves(cards: Cards) -> list[tuple[int, Cards]]:
    return [(card, cards[:i] + cards[i + 1 :]) for i, card in enumerate(cards)]


# Your rule for the first player's total minus the second's.
def guess(cards: Cards) -> int:
    return max(cards) - sum(cards[-2:-1])


solver = ScoreSolver(moves)
table = tabulate(solver.score, all_multisets(range(1, 7), lengths=range(1, 5)), plain=True)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[Cards]:
    return [*table.values, *(cards[::-1] for cards in table.values)]


def write(cards: Cards) -> str:
    return f"{len(cards)}\n{' '.join(map(str, cards))}\n"


def answer(cards: Cards) -> str:
    return str(solver.score(cards))
