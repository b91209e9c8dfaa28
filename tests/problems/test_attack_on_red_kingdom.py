from itertools import product

from solutions.games import Solver
from solutions.problems.attack_on_red_kingdom.attempts import only_downward
from solutions.problems.attack_on_red_kingdom.rules import Amounts
from solutions.problems.attack_on_red_kingdom.solution import cycle, solve

ALL_AMOUNTS = [Amounts(*triple) for triple in product(range(1, 6), repeat=3)]


def test_every_table_repeats_within_36_sizes_with_a_period_of_at_most_10():
    cycles = [cycle(*amounts) for amounts in ALL_AMOUNTS]
    assert max(len(options) for options, _ in cycles) == 36
    assert {len(options) - start for options, start in cycles} == set(range(2, 11))
    assert all(only_downward.PERIOD % (len(options) - start) == 0 for options, start in cycles)


def test_the_cycle_agrees_with_search_well_past_its_end():
    for amounts in ALL_AMOUNTS:
        grundy = Solver(amounts.pile_moves).grundy
        options, start = cycle(*amounts)
        unrolled = options + options[start:] * 40
        for size in range(1, 81):
            assert unrolled[size - 1] == tuple(map(grundy, amounts.pile_moves((size, ""))))


def test_huge_piles_count_as_small_ones_of_the_same_residue():
    for amounts in ALL_AMOUNTS:
        for size in range(40, 50):
            huge = size + (10**18 - 50) // 2520 * 2520
            assert solve([huge, 7], *amounts) == solve([size, 7], *amounts)


def test_one_repeated_column_proves_nothing():
    grundy = Solver(Amounts(1, 2, 3).pile_moves).grundy
    columns = [[grundy((size, last)) for last in "XYZ"] for size in range(6)]
    assert columns[0] == columns[4]
    assert columns[1] != columns[5]
