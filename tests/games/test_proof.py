"""`check_proof` accepts the true values of a game, and names what is wrong with any others."""

from itertools import product

import pytest

from solutions.examples import method
from solutions.games import GameError, Solver, check_proof, octal
from solutions.games.language import speaking
from tests.examples.small_games import all_games

HUGE = range(10**18, 10**18 + 7)


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def take(n):
    return [n - amount for amount in (1, 3, 4) if amount <= n]


@pytest.mark.parametrize("misere", [False, True])
def test_only_the_true_winners_pass(misere):
    for game in all_games(4):
        truth = tuple(map(Solver(game.get, misere=misere).wins, game))
        for guess in product([False, True], repeat=len(game)):
            said = dict(zip(game, guess, strict=True))
            assert check_proof(game.get, said.get, game, misere=misere).holds == (guess == truth)


def test_only_the_true_grundy_numbers_pass():
    for game in all_games(3):
        truth = tuple(map(Solver(game.get).grundy, game))
        for guess in product(range(4), repeat=len(game)):
            said = dict(zip(game, guess, strict=True))
            assert check_proof(game.get, said.get, game, grundy=True).holds == (guess == truth)


@pytest.mark.parametrize(
    ("guess", "positions", "failure"),
    [
        (lambda n: n % 7 not in (1, 3), [0], ("end", 0, None)),
        (lambda n: n % 2 == 1, HUGE, ("every", 10**18, 10**18 - 4)),
        (lambda n: n % 7 != 0, HUGE, ("some", 10**18 + 1, None)),
    ],
)
def test_a_failure_names_its_condition_position_and_move(guess, positions, failure):
    check = check_proof(take, guess, positions)
    assert not check
    assert (check.condition, check.position, check.move) == failure
    assert str(check.position) in check.text


def test_a_right_guess_shows_its_winning_moves_and_is_called_evidence():
    check = check_proof(take, lambda n: n % 7 not in (0, 2), HUGE, limit=5000)
    assert check.winning_moves[10**18 + 2] == [10**18 + 1, 10**18 - 1]
    assert "evidence, not a proof" in check.text
    assert "Add some end positions" in check.text
    assert f"<td>{10**18 - 1}</td>" in check._repr_html_()


def test_moves_that_split():
    kayles = octal("0.77")
    assert check_proof(kayles.moves, kayles.grundy, [300], split=True, limit=5000)
    assert check_proof(kayles.moves, lambda n: n % 3, [300], split=True).condition == "mex"


def test_play_that_comes_back_is_no_induction():
    assert check_proof(lambda n: [1 - n], bool, [0]).condition == "finite"


def test_too_many_moves_count_neither_way_even_as_a_list():
    check = check_proof(method.moves, lambda n: n & (n + 1) != 0, [10**18, 100], limit=20_000)
    assert (check.unfinished, check.winning_moves) == ([10**18], {100: [63]})
    assert not check_proof(lambda n: range(n - 1, 0, -1), bool, [10**18], limit=1000)


def test_a_long_position_is_shown_whole():
    row = tuple(range(12))
    assert repr(row[:-1]) in check_proof(lambda p: [p[:-1]], lambda p: False, [row]).text


@pytest.mark.parametrize(
    ("guess", "positions", "options", "message"),
    [
        (lambda n: "win", [5], {}, "Return True for a win"),
        (lambda n: True, [5], {"grundy": True}, "Return the number itself"),
        (lambda x, y: True, [5], {}, "must take one argument"),
        (bool, range(0), {}, "no positions"),
        (bool, 5, {}, r"such as \[5\]"),
        (bool, [5], {"grundy": True, "misere": True}, "do not decide misère"),
    ],
)
def test_misuse_is_explained(guess, positions, options, message):
    with pytest.raises(GameError, match=message):
        check_proof(take, guess, positions, **options)
