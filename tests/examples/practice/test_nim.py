from functools import partial, reduce
from itertools import accumulate, combinations, product
from operator import or_, xor

from solutions.games import Solver, all_lists, all_multisets, all_sets
from solutions.problems.kit.heaps import move_in_one

nim = partial(move_in_one, heap_moves=range)
wins_nim = Solver(nim).wins


def test_tessoku_a33_is_nim():
    assert all(wins_nim(piles) == bool(reduce(xor, piles)) for piles in all_lists(range(1, 6), 3))


def test_tessoku_b33_a_token_is_two_piles():
    def slides(token):
        row, column = token
        return [(r, column) for r in range(1, row)] + [(row, c) for c in range(1, column)]

    wins = Solver(partial(move_in_one, heap_moves=slides)).wins
    for tokens in all_lists(all_lists(range(1, 5), 2), 2):
        assert wins(tokens) == bool(reduce(xor, (x - 1 for token in tokens for x in token)))


def test_arc013_c_the_margins_around_the_peppers_are_piles():
    def moves(position):
        block, peppers = position
        for axis, side in enumerate(block):
            for cut in range(1, len(side)):
                for kept in side[:cut], side[cut:]:
                    if all(pepper[axis] in kept for pepper in peppers):
                        yield (*block[:axis], kept, *block[axis + 1 :]), peppers

    block, grundy = (range(4), range(3), range(2)), Solver(moves).grundy
    for peppers in list(all_sets(product(*block), (1, 2)))[::5]:
        axes = zip(block, zip(*peppers, strict=True), strict=True)
        assert grundy((block, peppers)) == reduce(xor, (min(at) ^ (side[-1] - max(at)) for side, at in axes))


def test_arc208_a_the_mover_loses_when_the_xor_is_the_or():
    def moves(piles):
        return [after for after in nim(piles) if reduce(or_, after) == reduce(or_, piles)]

    wins = Solver(moves).wins
    for piles in all_multisets(range(8), 3):
        assert wins(piles) == (reduce(xor, piles) != reduce(or_, piles))
        assert moves(piles) or sum(piles) == reduce(or_, piles)


def test_arc168_b_the_best_cap_is_one_below_the_largest_unpaired_pile():
    solvers = {k: Solver(partial(move_in_one, heap_moves=lambda n, k=k: range(max(0, n - k), n))) for k in range(1, 7)}
    for piles in all_multisets(range(6), 4):
        if reduce(xor, piles) == 0:
            caps = [k for k, solver in solvers.items() if solver.wins(piles)]
            assert caps == [k for k in solvers if reduce(xor, (x % (k + 1) for x in piles))]
            assert max(caps, default=0) == max((x - 1 for x in piles if piles.count(x) % 2), default=0)


def test_cheating_nim_eating_a_stone_flips_a_run_of_low_bits():
    for a, b, c in all_lists(range(1, 7), 3):
        assert wins_nim((a - 1, b, c)) == (a ^ b ^ c != 2 * (a & -a) - 1)


def test_abc172_f_the_sum_and_the_xor_fix_the_and():
    for a, b, c in all_lists(range(1, 7), 3):
        assert wins_nim((a, b, c)) != (a ^ b == c and a + b == c + 2 * (a & b))


def test_15c_the_xor_of_a_run_goes_by_fours():
    assert list(accumulate(range(200), xor)) == [(n, 1, n + 1, 0)[n % 4] for n in range(200)]


def test_1147c_the_mover_loses_when_most_piles_are_least():
    def moves(piles):
        for chosen in combinations(range(len(piles)), len(piles) // 2):
            for after in product(*(range(x) if i in chosen else [x] for i, x in enumerate(piles))):
                yield tuple(sorted(after))

    wins = Solver(moves).wins
    assert all(wins(p) == (2 * p.count(min(p)) <= len(p)) for p in all_multisets(range(1, 5), (2, 4, 6)))


def test_812e_the_odd_steps_have_the_parity_of_the_leaves():
    children = [(1, 2), (3,), (4,), (), ()]

    def moves(apples):
        for vertex, count in enumerate(apples):
            for moved, child in product(range(1, count + 1), children[vertex] or [None]):
                yield tuple(x - moved * (v == vertex) + moved * (v == child) for v, x in enumerate(apples))

    wins = Solver(moves).wins
    assert all(wins(apples) == bool(apples[0] ^ apples[3] ^ apples[4]) for apples in all_lists(range(3), 5))
