from functools import partial
from itertools import product

from solutions.examples.coin_turning import any_run, moves, value
from solutions.games import Solver, all_sets, all_trees


def single(rule):
    grundy = Solver(partial(moves, rule)).grundy
    return lambda coin: grundy(frozenset([coin]))


def is_connected(cells):
    reached = [min(cells)]
    for r, c in reached:
        reached += [cell for cell in cells if cell not in reached and abs(cell[0] - r) + abs(cell[1] - c) == 1]
    return len(reached) == len(cells)


def test_p2594_is_ruler_on_the_edges_and_a_power_of_two_inside():
    def connected_sets(coin):
        others = [cell for cell in product(range(coin[0] + 1), range(coin[1] + 1)) if cell != coin]
        return [{coin, *rest} for rest in all_sets(others, range(len(others) + 1)) if is_connected({coin, *rest})]

    for r, c in [*product(range(3), repeat=2), (0, 5), (5, 0), (1, 3)]:
        assert value(connected_sets, (r, c)) == (2 ** (r + c) if r and c else value(any_run, r + c))


def test_p3179_the_number_of_multiples_decides_the_value():
    by_multiples = {}
    for n in range(1, 11):
        worth = single(lambda x, n=n: [set(range(x, last + 1, x)) for last in range(x, n + 1, x)])
        for x in range(1, n + 1):
            assert by_multiples.setdefault(n // x, worth(x)) == worth(x)


def test_494e_a_cell_is_worth_the_lesser_of_its_two_ruler_values_up_to_a_cap():
    for k, cap in (1, 1), (2, 2), (3, 2), (5, 4), (8, 8):

        def squares(coin, k=k):
            r, c = coin
            return [set(product(range(r - d, r + 1), range(c - d, c + 1))) for d in range(min(k, r + 1, c + 1))]

        for r, c in product(range(8), repeat=2):
            assert value(squares, (r, c)) == min(value(any_run, r), value(any_run, c), cap)


def test_1439e_a_vertex_is_worth_two_to_its_depth():
    for tree in all_trees(5, rooted=True):
        above = {1: []}
        for parent, child in tree:
            above[child] = [*above[parent], parent]
        worth = single(lambda v, above=above: [{v, *rest} for rest in all_sets(above[v], range(len(above[v]) + 1))])
        assert all(worth(v) == 2 ** len(above[v]) for v in above)
