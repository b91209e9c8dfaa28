"""Games as statements give them, and the slips that readers make with tables and guesses."""

import warnings

import pytest

from solutions.games import (
    GameError,
    Outcome,
    ParseError,
    SlowTableWarning,
    Solver,
    TurnSolver,
    all_lists,
    all_multisets,
    all_sets,
    all_strings,
    all_trees,
    counterexample,
    counterexamples,
    parse,
    suggest,
    tabulate,
)
from solutions.games.language import speaking


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def nim(heaps):
    x, y = heaps
    return [(less, y) for less in range(x)] + [(x, less) for less in range(y)]


def test_noughts_and_crosses_is_a_draw():
    lines = [slice(*line) for line in [(0, 3), (3, 6), (6, 9), (0, 9, 3), (1, 9, 3), (2, 9, 3), (0, 9, 4), (2, 7, 2)]]

    def crosses_move(board):
        return board.count("x") == board.count("o")

    def moves(board):
        return [board[:i] + "ox"[crosses_move(board)] + board[i + 1 :] for i in range(9) if board[i] == "."]

    def result(board):
        rows = {board[line] for line in lines}
        return True if "xxx" in rows else False if "ooo" in rows else None if "." in board else Outcome.DRAW

    solver = TurnSolver(moves, crosses_move, result)
    assert solver.value("." * 9) is Outcome.DRAW
    assert solver.best_moves("x........") == ["x...o...."]
    assert solver.wins("xo.......")


def test_a_player_may_move_twice_and_a_stuck_one_loses():
    game = {"start": ["again", "poor"], "again": ["reply"], "reply": ["good", "fair"]}
    scores = {"poor": 1, "good": 9, "fair": 4}
    assert TurnSolver(game.get, lambda p: p != "reply", scores.get).value("start") == 4
    stuck = TurnSolver(lambda n: [n - 1] * (n > 0), lambda n: n % 2 == 0)
    assert stuck.value(3) is Outcome.LOSS


@pytest.mark.parametrize(
    ("first_to_move", "result", "message"),
    [
        (lambda n: "Alice", lambda n: None, "Return True on the first player's turn"),
        (bool, lambda n: None if n else "Bob", "Return None while play goes on"),
        (bool, {1: 7}.get, "give a score at every end"),
    ],
)
def test_slips_in_a_turn_solver_are_explained(first_to_move, result, message):
    with pytest.raises(GameError, match=message):
        TurnSolver(range, first_to_move, result).value(2)


def test_the_generators():
    assert list(all_lists((1, 2), (1, 2))) == [(1,), (2,), (1, 1), (1, 2), (2, 1), (2, 2)]
    assert list(all_multisets((1, 2), 2)) == [(1, 1), (1, 2), (2, 2)]
    assert list(all_sets(range(3), 2)) == [(0, 1), (0, 2), (1, 2)]
    assert list(all_strings("ab", range(2))) == ["", "a", "b"]
    assert [len(list(all_trees(n))) for n in range(1, 10)] == [1, 1, 1, 2, 3, 6, 11, 23, 47]
    assert [len(list(all_trees(n, rooted=True))) for n in range(1, 9)] == [1, 1, 2, 4, 9, 20, 48, 115]
    with pytest.raises(GameError, match="such as range"):
        all_lists(5, 2)
    with pytest.raises(GameError, match="from 1 up, not 0"):
        list(all_trees(range(3)))


def test_every_failure_is_listed_smallest_first():
    table = tabulate(Solver(nim).wins, range(4, -1, -1), range(5))
    assert counterexamples(any, table) == [(1, 1), (2, 2), (3, 3), (4, 4)]


@pytest.mark.parametrize(
    ("question", "guess", "message"),
    [
        ("wins", lambda p: "loss" if p[0] == p[1] else "win", "Return True for a win and False for a loss"),
        ("grundy", lambda p: str(p[0] ^ p[1]), "returned '0' .* Return the number itself"),
        ("grundy", lambda p: None, "`return` missing"),
        ("wins", lambda x, y: x != y, "`x, y = position`"),
    ],
)
def test_a_slip_in_a_guess_is_no_counterexample(question, guess, message):
    with pytest.raises(GameError, match=message):
        counterexample(guess, tabulate(getattr(Solver(nim), question), range(4), range(4)))


def test_an_empty_range_is_named():
    empty = tabulate(bool, range(0))
    with pytest.raises(GameError, match="Is a range empty"):
        counterexample(bool, empty)
    assert "Is a range empty" in repr(suggest(empty))


def test_a_slow_table_is_seen_early_and_a_quick_one_is_left_alone():
    asked = []
    grundy = Solver(nim).grundy
    with warnings.catch_warnings():
        warnings.simplefilter("error", SlowTableWarning)
        with pytest.raises(GameError, match="Use smaller ranges"):
            tabulate(lambda p: asked.append(p) or grundy(p), range(1000), range(1000))
        assert len(asked) < 10_000
        assert tabulate(sum, range(300), range(300)).values == {(x, y): x + y for x in range(300) for y in range(300)}


def test_an_error_speaks_of_the_arrow_that_was_typed():
    with pytest.raises(ParseError, match="A number cannot follow ↑"):
        parse("↑2")
