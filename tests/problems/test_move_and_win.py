from functools import partial

from solutions.games import CyclicSolver
from solutions.problems.move_and_win import figures, rules


def test_the_game_in_the_figure_has_the_gaps_that_the_page_reads_off():
    assert figures.best_play().description.endswith("(1, 5), (2, 5), (2, 4), (3, 4), (3, 5), (4, 5), (4, 6), (5, 6)")


def test_stepping_forward_wins_from_every_odd_gap():
    for n, a, b in rules.tiny():
        if (b - a - 1) % 2 == 1:
            assert (a + 1, b, "Borys") in CyclicSolver(partial(rules.moves, n)).winning_moves((a, b, "Alice"))
