from functools import partial
from itertools import permutations, product

from solutions.games import PartisanSolver, all_lists, all_multisets, all_strings, parse, value_of


def first_wins(moves, first, second):
    """`moves(side, position)` gives the options of the player whom `side` describes."""
    return partial(PartisanSolver(partial(moves, first), partial(moves, second)).wins, starter="L")


def test_1858a_shared_buttons_go_first():
    def press(own, buttons):
        return [(*buttons[:i], buttons[i] - 1, *buttons[i + 1 :]) for i in (own, 2) if buttons[i]]

    wins = first_wins(press, 0, 1)
    assert all(wins((a, b, c)) == (a + c % 2 > b) for a, b, c in product(range(6), repeat=3))


def test_959a_somebody_takes_everything_at_once():
    wins = first_wins(lambda least, n: range(n - least, -1, -2), 2, 1)
    assert all(wins(n) == (n % 2 == 0) for n in range(1, 30))


def test_arc145_b_the_first_move_takes_all_that_it_can():
    for a, b in product(range(1, 6), repeat=2):
        wins = first_wins(lambda step, n: range(n - step, -1, -step), a, b)
        assert all(wins(n) == (n >= a and n % a < b) for n in range(1, 25))


def test_arc046_b_only_equal_limits_give_a_period():
    for a, b in product(range(1, 6), repeat=2):
        wins = first_wins(lambda most, n: range(max(0, n - most), n), a, b)
        assert all(wins(n) == (n % (a + 1) != 0 if a == b else n <= a or a > b) for n in range(1, 25))


def test_arc143_c_only_remainders_matter():
    def take(count, piles):
        return [after for after in product(*({n, n - count} for n in piles)) if after != piles and min(after) >= 0]

    for x, y in product(range(1, 4), repeat=2):
        wins = first_wins(take, x, y)
        assert all(wins(piles) == wins(tuple(n % (x + y) for n in piles)) for piles in all_multisets(range(11), 2))


def test_1704f_the_colour_with_more_cells_wins():
    def whiten(colour, row):
        return [row[:i] + ".." + row[i + 2 :] for i in range(len(row) - 1) if colour in row[i : i + 2]]

    wins = first_wins(whiten, "R", "B")
    for row in all_strings("RB", range(2, 8)):
        if lead := row.count("R") - row.count("B"):
            assert wins(row) == (lead > 0)


def test_agc048_d_one_stone_or_the_whole_pile_is_enough():
    def take(way, piles, only_extremes=False):
        for own in piles[::way][:1]:
            for left in {0, own - 1} if only_extremes else range(own):
                yield ((left,) * (left > 0) + piles[::way][1:])[::way]

    every, extremes = first_wins(take, 1, -1), first_wins(partial(take, only_extremes=True), 1, -1)
    assert all(every(piles) == extremes(piles) for piles in all_lists(range(1, 5), range(1, 5)))


def test_abc265_h_a_row_is_a_nim_heap_or_an_integer():
    width = 6

    def leftwards(row):
        a, b = row
        return [(to, b) for to in range(b + 1 if b < a else 0, a)]

    def rightwards(row):
        a, b = row
        return [(a, to) for to in range(b + 1, a if b < a else width)]

    for a, b in permutations(range(width), 2):
        expected = parse(f"*{a - b - 1}") if b < a else a - (width - 1 - b)
        assert value_of((a, b), leftwards, rightwards) == expected
