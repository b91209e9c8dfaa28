from functools import partial, reduce
from itertools import combinations, product
from operator import xor
from random import Random

import pytest

from solutions.examples.figures.grundy import largest_values, reaching_a_value
from solutions.examples.grundy import grundy_table, place_domino, split_table, sum_moves, take, winning_moves
from solutions.games import CyclicSolver, Outcome, PartisanSolver, ScoreSolver, Solver, octal, subtraction
from solutions.problems.kit.heaps import move_in_one

G = grundy_table(take, 40)
SEARCH = Solver(sum_moves)


def random_game(seed):
    rng = Random(seed)
    return [[after for after in range(position) if rng.random() < 0.5] for position in range(8)]


@pytest.mark.parametrize("seed", range(10))
def test_the_theorem_and_its_corollaries_on_random_games(seed):
    game = random_game(seed)
    g = grundy_table(game.__getitem__, 7)
    search = Solver(partial(move_in_one, heap_moves=game.__getitem__))
    for parts in product(range(8), repeat=3):
        total = reduce(xor, (g[part] for part in parts))
        assert search.grundy(parts) == total
        assert search.wins(parts) == (total != 0)
    assert all(value <= len(options) for value, options in zip(g, game, strict=True))
    assert max(g) * (max(g) + 1) // 2 <= sum(map(len, game))


def test_exactly_one_nim_heap_balances_each_heap():
    def moves(position):
        n, k = position
        return [(rest, k) for rest in take(n)] + [(n, rest) for rest in range(k)]

    wins = Solver(moves).wins
    assert all([k for k in range(8) if not wins((n, k))] == [G[n]] for n in range(30))


def test_values_and_moves_quoted_in_the_text():
    assert G[:35] == [0, 1, 0, 1, 2, 3, 2] * 5
    assert (SEARCH.wins((1, 3)), SEARCH.wins((1, 4))) == (False, True)
    assert list(winning_moves((5, 6, 7))) == [(0, 4), (1, 5), (2, 3)]
    numbers = {name: value for name, value, *_ in reaching_a_value().rows}
    assert numbers["a′"] < numbers["a"]
    assert numbers["a′ ⊕ b"] == numbers["t"]
    for edges, k in ([int(cell.replace(",", "")) for cell in row] for row in largest_values().rows):
        assert sum(range(k + 1)) <= edges < sum(range(k + 2))
    assert split_table(place_domino, 6) == [0, 0, 1, 1, 2, 0, 3]


def test_winning_moves_are_those_of_the_search():
    for heaps in product(range(9), repeat=3):
        found = [(*heaps[:i], rest, *heaps[i + 1 :]) for i, rest in winning_moves(heaps)]
        assert found == SEARCH.winning_moves(heaps)


def test_splitting_agrees_with_a_search_of_the_whole_strip():
    search = Solver(lambda row: [row[:i] + "##" + row[i + 2 :] for i in range(len(row)) if row[i : i + 2] == ".."])
    g = split_table(place_domino, 300)
    assert [search.grundy("." * n) for n in range(15)] == g[:15]
    assert list(map(octal("0.07").grundy, range(301))) == g
    assert g[52] != g[86]
    assert g[53:-34] == g[87:]


def test_exercise_the_values_of_taking_2_or_3():
    grundy = Solver(lambda n: [n - a for a in (2, 3) if a <= n]).grundy
    assert list(map(grundy, range(8))) == [0, 0, 1, 1, 2, 0, 0, 1]


def test_exercise_two_huge_heaps():
    wins = Solver(partial(move_in_one, heap_moves=lambda n: [n - a for a in (2, 3) if a <= n])).wins
    assert all(wins((n + 2, n + 4)) for n in range(0, 50, 5))
    assert [subtraction([2, 3]).grundy(10**18 + n) for n in (2, 4)] == [1, 2]


def test_exercise_the_winning_moves_from_three_heaps():
    assert SEARCH.winning_moves((3, 4, 9)) == [(3, 3, 9), (3, 1, 9), (3, 4, 5)]


def test_exercise_dominoes_on_a_ring():
    def moves(free, n):
        return [free - {i, (i + 1) % n} for i in free if (i + 1) % n in free]

    g = split_table(place_domino, 12)
    for n in range(3, 13):
        assert Solver(partial(moves, n=n)).grundy(frozenset(range(n))) == (g[n - 2] == 0)


def test_three_in_a_row_is_a_game_of_safe_moves():
    def moves(row):
        return [] if "XXX" in row else [row[:i] + "X" + row[i + 1 :] for i in range(len(row)) if row[i] == "."]

    g = split_table(lambda n: [(max(0, i - 2), max(0, n - i - 3)) for i in range(n)], 13)
    wins = Solver(moves).wins
    assert [wins("." * n) for n in range(3, 14)] == [value != 0 for value in g[3:]]


@pytest.mark.parametrize("most", range(1, 6))
def test_taking_up_to_m(most):
    assert grundy_table(lambda n: list(range(max(0, n - most), n)), 40) == [n % (most + 1) for n in range(41)]


def test_a_repeated_window_repeats_for_ever():
    for amounts in combinations(range(1, 8), 3):
        g = grundy_table(lambda n, amounts=amounts: [n - a for a in amounts if a <= n], 200)
        windows = [g[start : start + amounts[-1]] for start in range(100)]
        again = next(start for start in range(100) if windows[start] in windows[:start])
        first = windows.index(windows[again])
        assert g[again:] == g[first : first - again]


def test_each_broken_condition_breaks_the_pair_of_copies():
    nim = partial(move_in_one, heap_moves=range)
    assert not Solver(nim).wins((1, 1))
    misere = Solver(nim, misere=True)
    assert (misere.wins((1, 1)), misere.wins((2, 2))) == (True, False)
    assert Solver(lambda p: [q for q in product(*(range(n + 1) for n in p)) if q != p]).wins((1, 1))
    assert Solver(lambda p: nim(p) if all(p) else []).wins((1, 1))

    def no_repeat(position):
        heaps, last = position
        return [(after, taken) for after in nim(heaps) if (taken := sum(heaps) - sum(after)) != last]

    assert Solver(no_repeat).wins(((1, 1), 0))
    assert PartisanSolver(nim, lambda _: []).outcome((1, 1)) == "L"
    assert CyclicSolver(partial(move_in_one, heap_moves=lambda n: [1 - n])).outcome((1, 1)) is Outcome.DRAW

    coins = ScoreSolver(lambda p: [(coin, p[:i] + p[i + 1 :]) for i, coin in enumerate(p)])
    assert (coins.score((1, 1)), coins.score((1, 100))) == (0, 99)
