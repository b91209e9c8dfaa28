from itertools import product

from solutions.games import Solver, all_multisets, suggest, tabulate
from solutions.problems.harlequin import rules


def test_total_parity_fails_exactly_when_the_odd_counts_are_even_and_positive():
    for apples in rules.tiny():
        odd = sum(count % 2 for count in apples)
        assert (rules.SOLVER.wins(apples) != (sum(apples) % 2 == 1)) == (odd > 0 and odd % 2 == 0)


def test_variation_with_up_to_m_apples_of_each_colour():
    for m in (2, 3):

        def moves(apples, m=m):
            return [after for after in product(*(range(max(0, n - m), n + 1) for n in apples)) if after != apples]

        wins = Solver(moves).wins
        for apples in product(range(9), repeat=3):
            assert wins(apples) == any(n % (m + 1) for n in apples)


def test_variation_with_at_most_two_colours_a_move():
    def moves(apples):
        return [after for after in rules.moves(apples) if sum(apples) - sum(after) <= 2]

    wins = Solver(moves).wins
    assert not wins((1, 1, 1))
    assert rules.SOLVER.wins((1, 1, 1))


def test_the_rule_finder_finds_the_rule_as_the_page_says():
    found = suggest(tabulate(rules.SOLVER.wins, all_multisets(range(7), lengths=(1, 2, 3))))
    assert "every item of A is even" in str(found[0])
