from solutions.games import ScoreSolver, show, tabulate
from solutions.problems.different_strokes.rules import Position, moves

score = ScoreSolver(moves).score


def advantage(item: tuple[int, int]) -> int:
    """How much better it is to claim `item` than its rival."""
    rival = (4, 2)
    by_item, by_rival = (gain - score(after) for gain, after in moves(Position((item, rival))))
    return by_item - by_rival


show(tabulate(advantage, range(1, 7), range(1, 7), names=("A", "B"), plain=True))
