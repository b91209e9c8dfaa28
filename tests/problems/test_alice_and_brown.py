from solutions.games import Solver
from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.problems.alice_and_brown import rules


def test_the_formula_gives_the_winning_move():
    for x, y in rules.tiny():
        if x - y >= 2:
            i = (x - y + 1) // 3
            assert rules.SOLVER.winning_moves((x, y)) == [(x - 2 * i, y + i)]


def test_no_move_changes_the_difference_modulo_3():
    assert all((x - y) % 3 == (a - b) % 3 for x, y in rules.tiny() for a, b in rules.moves((x, y)))


def test_counting_moves_is_right_when_each_throws_away_one_stone():
    wins = Solver(lambda piles: [after for after in rules.moves(piles) if sum(after) == sum(piles) - 1]).wins
    program = OwnProgram(load("alice_and_brown").attempts["count_moves"])
    for piles in rules.tiny():
        assert program.run(rules.write(piles)).strip() == ("Alice" if wins(piles) else "Brown")


def test_the_band_narrows_to_the_diagonal_when_nothing_is_added():
    wins = Solver(lambda p: [(n, p[1]) for n in range(p[0])] + [(p[0], n) for n in range(p[1])]).wins
    assert all(wins((x, y)) == (x != y) for x, y in rules.tiny())
