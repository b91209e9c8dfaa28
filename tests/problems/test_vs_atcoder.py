from itertools import product

from solutions.games import Solver
from solutions.problems.vs_atcoder import rules
from solutions.problems.vs_atcoder.attempts import small_table
from solutions.problems.vs_atcoder.solution import grundy_table

TABLE = grundy_table(50, 50)


def test_the_table_is_that_of_the_rules():
    grundy = Solver(rules.pile_moves).grundy
    for white, row in enumerate(grundy_table(14, 50)):
        assert row == [grundy((white, blue)) for blue in range(len(row))] == TABLE[white][: len(row)]


def test_the_potential_never_rises():
    for white, blue in product(range(51), repeat=2):
        for w, b in rules.pile_moves((white, blue)):
            assert b + w * (w + 1) // 2 <= blue + white * (white + 1) // 2
            assert (w, b) < (white, blue)


def test_sizes_quoted_on_the_page():
    assert [len(row) - 1 for row in TABLE] == [1325 - w * (w + 1) // 2 for w in range(51)]
    assert (sum(map(len, TABLE)), max(map(max, TABLE))) == (45526, 662)
    assert round(sum(b // 2 + (w > 0) for w, row in enumerate(TABLE) for b in range(len(row))), -6) == 12 * 10**6
    assert (TABLE[0][2], TABLE[0][4], TABLE[1][0], TABLE[1][2], TABLE[0][3]) == (1, 2, 1, 1, 0)


def test_the_small_table_is_seldom_wrong():
    assert len(list(rules.piles_up_to(50, 50))) == 2600
    assert sum(small_table.grundy(w, b) != TABLE[w][b] for w, b in rules.piles_up_to(50, 50)) == 61
    assert [(w, b) for w, b in rules.pile_moves((32, 31)) if TABLE[w][b] == 0] == [(31, 63)]
