from functools import partial, reduce
from itertools import product
from operator import xor
from random import Random

from solutions.games import Solver, SplitSolver, all_sets, all_strings
from solutions.problems.kit.heaps import move_in_one


def whole_game(splits):
    """A search of all the piles at once, which knows nothing of xor."""
    return Solver(
        lambda piles: {
            tuple(sorted((*piles[:i], *parts, *piles[i + 1 :]))) for i, x in enumerate(piles) for parts in splits(x)
        }
    )


def test_tessoku_a34_one_table_of_values_up_to_two_serves_all_piles():
    for amounts in all_sets(range(1, 5), 2):

        def take(n, amounts=amounts):
            return [n - a for a in amounts if a <= n]

        grundy, wins = Solver(take).grundy, Solver(partial(move_in_one, heap_moves=take)).wins
        assert max(map(grundy, range(40))) <= 2
        assert all(wins((a, b)) == (grundy(a) != grundy(b)) for a, b in product(range(9), repeat=2))


def test_arc151_c_a_gap_goes_by_its_ends():
    def moves(row):
        written = (row[:i] + digit + row[i + 1 :] for i, c in enumerate(row) if c == "." for digit in "01")
        return [after for after in written if "00" not in after and "11" not in after]

    grundy = Solver(moves).grundy
    for n in range(1, 6):
        gap = "." * n
        assert [grundy(row) for row in (f"0{gap}0", f"0{gap}1", f"0{gap}", gap)] == [1, 0, n, n % 2]
    assert grundy("..0..0...") == 2 ^ 1 ^ 3


def test_abc255_g_an_unlisted_size_has_a_new_maximum():
    rng = Random(0)
    for _ in range(30):
        banned = {(size, rng.randint(1, size)) for size in rng.choices(range(1, 15), k=8)}
        grundy = Solver(lambda n, banned=banned: [n - a for a in range(1, n + 1) if (n, a) not in banned]).grundy
        assert all(grundy(n) == 1 + max(map(grundy, range(n))) for n in range(1, 20) if n not in dict(banned))


def test_arc087_e_a_free_tree_is_worth_the_lowest_bit_of_its_levels():
    grundy = Solver(lambda free: [frozenset(t for t in free if s[: len(t)] != t[: len(s)]) for s in free]).grundy
    assert [grundy(frozenset(all_strings("01", range(levels)))) for levels in range(1, 5)] == [1, 2, 1, 4]


def test_agc043_c_the_greedy_set_is_the_losing_positions():
    heavier = [(1, 2, 3), (2,), (3,), ()]
    grundy, taken = Solver(heavier.__getitem__).grundy, set()
    vertices = sorted(product(range(4), repeat=3), key=sum, reverse=True)
    for vertex in vertices:
        if taken.isdisjoint(move_in_one(vertex, heavier.__getitem__)):
            taken.add(vertex)
    assert taken == {vertex for vertex in vertices if reduce(xor, map(grundy, vertex)) == 0}


def test_768e_the_value_rises_at_the_triangular_numbers():
    grundy = Solver(lambda p: [(p[0] - a, p[1] | {a}) for a in range(1, p[0] + 1) if a not in p[1]]).grundy
    assert [grundy((n, frozenset())) for n in range(15)] == [k for k in range(5) for _ in range(k + 1)]


def test_603c_only_the_parity_of_k_matters():
    def table(k):
        search = whole_game(lambda n: [(n - 1,) if n > 1 else (), *([(n // 2,) * k] if n % 2 == 0 else [])])
        return [search.grundy((n,)) for n in range(1, 8)]

    assert table(1) == table(3) != table(2) == table(4)


def test_1823e_a_cycle_is_worth_nothing_from_l_plus_r_on():
    for low, high in all_sets(range(1, 5), 2):

        def moves(position, sizes=range(low, high + 1)):
            left, n = position
            arcs = ({(start + i) % n for i in range(size)} for start in left for size in sizes if size <= n)
            return [(left - arc, n) for arc in arcs if arc <= left]

        grundy = Solver(moves).grundy
        assert all(grundy((frozenset(range(n)), n)) == (n // low if n < low + high else 0) for n in range(3, 8))


def test_yukicoder_153_a_split_is_worth_the_xor_of_its_piles():
    def splits(n):
        return [tuple((n + i) // count for i in range(count)) for count in (2, 3) if count <= n]

    search, by_parts = whole_game(splits), SplitSolver(splits)
    assert all(search.grundy((n,)) == by_parts.grundy(n) for n in range(1, 20))


def test_yukicoder_361_a_cut_is_worth_the_xor_of_its_pieces():
    def cuts(n, most):
        return [(a, b, c) for a, b in all_sets(range(1, n), 2) if b < (c := n - a - b) <= a + most]

    for most in (2, 5):
        search, by_parts = whole_game(partial(cuts, most=most)), SplitSolver(partial(cuts, most=most))
        assert all(search.grundy((n,)) == by_parts.grundy(n) for n in range(1, 26))
