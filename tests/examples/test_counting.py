from itertools import combinations, product
from random import Random

from solutions.examples.counting import MOD, add_pile, losing_rows, subsets_with_xor, transform
from solutions.games import Solver
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.spread import nim_sum

NIM = Solver(lambda piles: (tuple(sorted(after)) for after in move_in_one(piles, range)))


def lost(positions, search=NIM):
    return sum(not search.wins(tuple(sorted(piles))) for piles in positions)


def subsets(numbers):
    return [chosen for size in range(len(numbers) + 1) for chosen in combinations(numbers, size)]


def test_both_counts_of_rows_agree_with_playing_them():
    for sizes in subsets(range(4)):
        pile, ways = [int(size in sizes) for size in range(4)], [1, 0, 0, 0]
        for n in range(1, 5):
            ways = add_pile(ways, pile)
            assert ways[0] == losing_rows(pile, n) == lost(product(sizes, repeat=n))


def test_the_closed_form_for_the_sizes_1_2_3():
    assert all(losing_rows([0, 1, 1, 1], n) == (3**n + 3 * (-1) ** n) // 4 % MOD for n in (1, 2, 3, 1000, 1001))


def test_the_transform_is_its_definition_and_its_own_inverse():
    f = list(random_list(Random(1), 16, 0, 99))
    assert transform(f) == [sum((-1) ** (m & x).bit_count() * f[x] for x in range(16)) for m in range(16)]
    assert transform(transform(f)) == [16 * each for each in f]


def test_subsets_are_counted_for_every_target():
    rng = Random(1)
    for numbers in (list(random_list(rng, n, 0, 15)) for n in range(7) for _ in range(8)):
        xors = list(map(nim_sum, subsets(numbers)))
        assert all(subsets_with_xor(numbers, target) == xors.count(target) for target in range(16))


def test_exercise_three_piles_up_to_7():
    assert lost(product(range(8), repeat=3)) == 64


def test_exercise_subsets_of_1_to_7():
    assert lost(subsets(range(1, 8))) == 16


def test_exercise_piles_of_1_or_2():
    assert [lost(product((1, 2), repeat=n)) for n in range(1, 7)] == [0, 2, 0, 8, 0, 32]


def test_exercise_take_one_or_two():
    search = Solver(lambda piles: move_in_one(piles, lambda pile: range(max(0, pile - 2), pile)))
    assert lost(product(range(1, 7), repeat=3), search) == 56
