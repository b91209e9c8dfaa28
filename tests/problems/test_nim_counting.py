from itertools import product

from solutions.problems.nim_counting.rules import first_wins


def test_the_formulas_that_fit_the_experiment():
    def losing(sizes, n):
        return sum(not first_wins(piles) for piles in product(sizes, repeat=n))

    for n in range(1, 7):
        assert 4 * losing((1, 2), n) == 2**n + (-2) ** n
        assert 4 * losing((1, 2, 3), n) == 3**n + 3 * (-1) ** n
        assert 8 * losing((1, 2, 4), n) == 3**n + 3 + 3 * (-1) ** n + (-3) ** n
