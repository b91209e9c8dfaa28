from functools import cache
from itertools import product
from random import Random

from solutions.games import mex
from solutions.problems.nim_product import rules
from solutions.problems.nim_product.solution import EXP, ORDER, solve


def test_the_nim_sum_of_the_statement_is_xor():
    @cache
    def add(a, b):
        return mex([add(x, b) for x in range(a)] + [add(a, y) for y in range(b)])

    assert all(add(a, b) == a ^ b for a, b in product(range(64), repeat=2))


def test_the_stand_in_agrees_with_the_definition():
    assert all(rules.bit_by_bit(a, b) == rules.mul(a, b) for a, b in rules.tiny())


def test_the_solution_satisfies_the_defining_equation_beyond_the_tiny_cases():
    for a, b in (256, 256), (257, 130), (1000, 37):
        across, down = [solve(x, b) for x in range(a)], [solve(a, y) for y in range(b)]
        assert solve(a, b) == mex(across[x] ^ down[y] ^ solve(x, y) for x in range(a) for y in range(b))


def test_the_field_laws_hold_on_64_bits():
    rng = Random(64)
    for _ in range(200):
        a, b, c = (rng.getrandbits(64) for _ in range(3))
        assert solve(a, b) == solve(b, a)
        assert solve(a, b ^ c) == solve(a, b) ^ solve(a, c)
        assert solve(solve(a, b), c) == solve(a, solve(b, c))
        power = a
        for _ in range(64):
            power = solve(power, power)
        assert power == a


def test_the_generator_reaches_every_nonzero_number():
    assert sorted(EXP[:ORDER]) == list(range(1, ORDER + 1))


def test_x_squared_plus_x_takes_exactly_the_lower_half():
    for size in 2, 4, 16, 256:
        assert {solve(x, x) ^ x for x in range(size)} == set(range(size // 2))


def test_the_products_that_the_page_works_out():
    pairs = [(2, 2), (2, 3), (3, 3), (2, 4), (4, 4), (9, 14), (8, 2)]
    assert [rules.mul(*pair) for pair in pairs] == [3, 1, 2, 8, 6, 4, 12]
    assert [rules.mul(2, y) for y in range(4)] == [0, 2, 3, 1]
