from solutions.problems.euclids_game.rules import SOLVER, tiny
from solutions.problems.sequential_nim.rules import SOLVER as SEQUENTIAL_NIM


def quotients(a, b):
    return (b // a, *quotients(b % a, a)) if a else ()


def test_the_game_is_sequential_nim_on_the_quotients():
    assert quotients(12, 17) == (1, 2, 2, 2)
    for a, b in map(sorted, tiny()):
        assert SOLVER.wins((a, b)) == SEQUENTIAL_NIM.wins(quotients(a, b))


def test_the_golden_ratio_can_be_tested_in_integers():
    for a, b in map(sorted, tiny()):
        assert SOLVER.wins((a, b)) == (a == b or b * b > a * b + a * a)


def test_the_traced_games():
    assert SOLVER.winning_moves((5, 12)) == [(5, 7)]
    assert SOLVER.winning_moves((2, 5)) == [(2, 3)]
    assert not SOLVER.wins((12, 17))
