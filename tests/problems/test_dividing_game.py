from functools import partial
from itertools import product

from solutions.games import Solver
from solutions.problems.dividing_game import rules
from solutions.problems.dividing_game.solution import prime_factor_counts
from solutions.problems.kit.heaps import move_in_one

COUNTS = prime_factor_counts(10**5)


def test_the_sieve_gives_the_grundy_numbers():
    assert list(map(Solver(rules.smaller_divisors).grundy, range(1, 1000))) == COUNTS[1:1000]


def test_the_sieve_counts_prime_factors_up_to_the_limit():
    for factor in range(2, 317):
        products = COUNTS[factor::factor]
        assert products == [COUNTS[factor] + count for count in COUNTS[1 : len(products) + 1]]
    assert (COUNTS[99991], COUNTS[2**16], max(COUNTS)) == (1, 16, 16)


def test_the_winning_moves_of_example_1():
    assert rules.SOLVER.winning_moves((6, 5)) == [(2, 5), (3, 5)]


def test_variation_dividing_by_one_prime():
    divide = partial(move_in_one, heap_moves=lambda n: [d for d in rules.smaller_divisors(n) if COUNTS[n // d] == 1])
    wins = Solver(divide).wins
    assert all(wins((a, b)) == ((COUNTS[a] + COUNTS[b]) % 2 == 1) for a, b in product(range(1, 33), repeat=2))


def test_variation_dividing_by_a_prime_power():
    powers = {p**e for p in range(2, 200) if COUNTS[p] == 1 for e in range(1, 8)}
    grundy = Solver(lambda n: [d for d in rules.smaller_divisors(n) if n // d in powers]).grundy
    assert all(grundy(2**a * 3**b * 5**c) == a ^ b ^ c for a, b, c in product(range(5), range(4), range(3)))
