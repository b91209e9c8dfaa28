from itertools import product

from solutions.examples.win_lose import ROADS, fill_table, no_repeat, roads
from solutions.games import Solver
from tests.examples.small_games import all_games


def beats(game, position, mover, other):
    """Play two strategies against each other. A strategy names a move for each position."""
    return bool(game[position]) and not beats(game, mover[position], other, mover)


def test_the_rule_tells_which_player_has_a_strategy_that_beats_all_others():
    for game in all_games(5):
        strategies = list(product(*(options or [None] for options in game.values())))
        results = [[beats(game, 4, first, second) for second in strategies] for first in strategies]
        first_can = any(map(all, results))
        second_can = any(not any(column) for column in zip(*results, strict=True))
        assert first_can == Solver(game.get).wins(4) != second_can


def losing_towns(solver):
    return "".join(town for town in ROADS if not solver.wins(town))


def test_the_map():
    assert losing_towns(Solver(roads)) == "CEG"


def test_exercise_squares():
    wins = Solver(lambda n: [n - take for take in (1, 4, 9) if take <= n]).wins
    assert [n for n in range(11) if not wins(n)] == [0, 2, 5, 7, 10]


def test_exercise_not_repeating_your_own_amount():
    def moves(position):
        stones, taken = position
        return [(stones - t, (*taken, t)) for t in (1, 2, 3) if t <= stones and t != taken[-2]]

    wins = Solver(moves).wins
    assert [wins((2, (2, theirs))) for theirs in (1, 2, 3)] == [True, False, False]
    for stones, taken in product(range(8), product((1, 2, 3), repeat=3)):
        assert wins((stones, taken)) == wins((stones, taken[-2:]))


def test_exercise_the_map_in_misere_play():
    solver = Solver(roads, misere=True)
    assert (losing_towns(solver), solver.winning_moves("A")) == ("BF", ["B"])


def test_exercise_a_new_road():
    assert losing_towns(Solver((ROADS | {"C": "DEF"}).get)) == "AEG"


def test_the_loop_agrees_with_the_search_and_the_last_amount_matters():
    table, wins = fill_table(40), Solver(no_repeat).wins
    assert all(table[position] == wins(position) for position in product(range(41), range(4)))
    assert [table[1, last] for last in range(4)] == [True, False, True, True]
