from solutions.examples.knight import moves
from solutions.games import Solver, counterexample, tabulate


def test_the_repair_that_the_home_page_suggests_fits_a_larger_table():
    table = tabulate(Solver(moves).wins, range(40), range(40))
    assert counterexample(lambda cell: max(cell) % 4 >= 2, table) == (2, 4)
    assert counterexample(lambda cell: any(z % 4 >= 2 for z in cell), table) is None
