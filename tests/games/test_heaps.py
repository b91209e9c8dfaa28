"""Subtraction and octal games, against the general solver and against known periods."""

from itertools import combinations, count, product

import pytest

from solutions.games import GameError, Solver, SplitSolver, octal, subtraction
from solutions.games.periods import repeats


def test_repeats_follows_the_definition():
    for values in product("ab", repeat=8):
        expected = [(min(s for s in range(9) if values[s : max(8 - p, s)] == values[s + p :]), p) for p in range(1, 8)]
        assert list(repeats(values)) == expected


@pytest.mark.parametrize(
    ("code", "preperiod", "period"), [("0.77", 71, 12), ("0.137", 52, 34), ("0.07", 53, 34), ("0.356", 7315, 142)]
)
def test_known_periods(code, preperiod, period):
    found = octal(code).period()
    assert (found.preperiod, found.period) == (preperiod, period)


def test_kayles_needs_168_heaps():
    assert octal("0.77", limit=168).period().heaps == 168
    with pytest.raises(GameError, match=r"first 167 heaps prove no period.*`limit`"):
        octal("0.77", limit=167).period()


def test_two_games_that_first_differ_at_519():
    one, other = octal("0.161"), octal("0.36")
    assert next(n for n in count() if one.grundy(n) != other.grundy(n)) == 519


def test_moves_of_an_octal_game():
    assert list(octal("0.137").moves(1)) == [()]
    assert list(octal("0.137").moves(6)) == [(4,), (3,), (1, 2)]
    assert list(octal("4.0").moves(4)) == [(1, 3), (2, 2)]


@pytest.mark.parametrize("lead", "04")
def test_every_two_digit_game_agrees_with_search_even_past_its_proof(lead):
    for digits in product("01234567", repeat=2):
        game = octal(f"{lead}.{''.join(digits)}")
        search = SplitSolver(game.moves)
        assert [game.grundy(n) for n in range(110)] == [search.grundy(n) for n in range(110)], game


def test_grundy_numbers_too_large_for_a_byte():
    game = octal("0." + "4" * 7 + "7064" * 9)
    values = [game.grundy(n) for n in range(900)]
    assert max(values[:850]) > 255
    for n in range(850, 900):
        reached = {values[parts[0]] ^ values[parts[1]] if parts[1:] else values[parts[0]] for parts in game.moves(n)}
        assert values[n] == next(v for v in count() if v not in reached)


def test_subtraction_periods_are_true_and_smallest():
    for amounts in (c for size in (1, 2, 3) for c in combinations(range(1, 9), size)):
        game = subtraction(amounts)
        search = Solver(lambda n, amounts=amounts: [n - a for a in amounts if a <= n])
        values = [search.grundy(n) for n in range(200)]
        start, period = game.period().preperiod, game.period().period
        assert [game.grundy(n) for n in range(200)] == values
        assert SplitSolver(game.moves).grundy(30) == values[30]
        assert start == 0 or values[start - 1] != values[start - 1 + period]
        assert not any(values[100:-shorter] == values[100 + shorter :] for shorter in range(1, period))


def test_a_huge_heap_uses_the_period():
    assert subtraction([1, 2, 3]).grundy(10**18 + 3) == 3
    assert not subtraction({3, 1, 2}).wins(10**18)
    with pytest.raises(GameError, match="no period"):
        octal("0.6", limit=500).grundy(10**18)


@pytest.mark.parametrize("code", [".77", " 0.770\n", "０．７７", "0·77", "０。７７"])
def test_codes_as_people_type_them(code):
    assert repr(octal(code)) == 'octal("0.77")'


@pytest.mark.parametrize("code", ["", "77", "0.", "0.78", "1.7", "0.7.7", 0.77, "0." + "7" * 65])
def test_bad_codes(code):
    with pytest.raises(GameError, match="not an octal code"):
        octal(code)


@pytest.mark.parametrize("amounts", [[], [0, 1], [-1], [1.5], 3, "134", count(1)])
def test_bad_amounts(amounts):
    with pytest.raises(GameError, match="positive whole numbers"):
        subtraction(amounts)


def test_a_negative_heap_is_refused():
    with pytest.raises(GameError, match="from 0 up"):
        octal("0.77").grundy(-1)
