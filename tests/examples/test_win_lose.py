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


def test_the_map_and_its_variations():
    assert losing_towns(Solver(roads)) == "CEG"
    assert Solver(roads, misere=True).wins("D")
    assert losing_towns(Solver((ROADS | {"C": "DEF"}).get)) == "AEG"


def test_the_loop_agrees_with_the_search_and_the_last_amount_matters():
    table, wins = fill_table(40), Solver(no_repeat).wins
    assert all(table[position] == wins(position) for position in product(range(41), range(4)))
    assert [table[1, last] for last in range(4)] == [True, False, True, True]
