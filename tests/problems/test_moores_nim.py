from itertools import product

from solutions.problems.moores_nim.rules import answer, moves


def test_a_move_lowers_from_one_to_k_piles():
    piles = (2, 0, 3, 1)
    smaller = list(product(*(range(size + 1) for size in piles)))
    for k in range(1, 5):
        legal = [after for after in smaller if 1 <= sum(map(int.__ne__, piles, after)) <= k]
        assert sorted(moves(piles, k)) == legal


def test_the_cases_that_the_page_names():
    assert answer((1,) * 6) == "3 1 2 5"
    assert answer((1, 1, 3, 3)) == "1 1"
    assert answer((1, 1, 1, 2, 2)) == "0"
