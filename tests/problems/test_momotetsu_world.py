from functools import partial
from itertools import product

from solutions.games import Outcome, ScoreSolver
from solutions.problems.kit.generators import all_grids
from solutions.problems.momotetsu_world.figures import GRID
from solutions.problems.momotetsu_world.rules import Standing, moves, outcome, turns


def test_the_sign_of_the_head_start_plus_the_lead_is_the_result():
    for grid in [GRID, *all_grids(2, 3, "+-")]:
        lead = ScoreSolver(partial(moves, grid)).score
        for cell, ahead in product(product(range(len(grid)), range(len(grid[0]))), range(-4, 5)):
            total = ahead + lead(cell)
            expected = Outcome.WIN if total > 0 else Outcome.LOSS if total < 0 else Outcome.DRAW
            assert outcome(grid, Standing(cell, mover=ahead)) == expected


def test_the_values_that_the_page_reads_off_its_grid():
    lead = ScoreSolver(partial(moves, GRID)).score
    assert [lead(cell) for cell in [(0, 0), (0, 1), (0, 2), (1, 0)]] == [1, -2, 3, 2]
    winning = [after for after in turns(GRID, Standing()) if outcome(GRID, after) == Outcome.LOSS]
    assert winning == [Standing((0, 1), mover=0, opponent=-1)]
