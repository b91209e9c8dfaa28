from fractions import Fraction
from itertools import product

from solutions.games import parse, value_of
from solutions.problems.advance_or_eat import rules
from solutions.problems.advance_or_eat.figures import game_value
from solutions.problems.advance_or_eat.solution import options, value


def columns(height):
    return map("".join, product(".WB", repeat=height))


def test_every_column_has_a_gap_and_a_small_value():
    for column in columns(8):
        assert all(value(after) < value(column) for after in options(column, "W"))
        assert all(value(after) > value(column) for after in options(column, "B"))
    assert max(abs(value(column)) for column in columns(8)) == 8
    assert max(value(column).denominator for column in columns(8)) == 128


def test_columns_pass_the_two_move_test():
    def moves(rows, own):
        return {after for after, _ in rules.moves((rows, own))}

    for column in map(tuple, columns(5)):
        for a, b in product(moves(column, "W"), moves(column, "B")):
            assert b in moves(a, "B") or a in moves(b, "W") or moves(a, "B") & moves(b, "W")


def test_the_values_are_those_of_the_general_theory():
    for column in columns(4):
        assert game_value(tuple(column)) == value(column)


def test_a_lone_white_piece_halves_with_each_row():
    assert [value("." * room + "W") for room in range(8)] == [-Fraction(1, 2**room) for room in range(8)]


def test_variation_in_which_black_starts():
    for rows in rules.tiny():
        total = sum(value("".join(column)) for column in zip(*rows, strict=True))
        assert rules.SOLVER.wins((rows, "B")) == (total < 0)


def test_variation_in_which_black_advances_downwards():
    def downwards(column):
        return [after[::-1] for after in options(column[::-1], "B")]

    def upwards(column):
        return list(options(column, "W"))

    assert value_of("B.W", upwards, downwards) == parse("*")
    assert value_of("BW.", upwards, downwards) == value_of(".BW", upwards, downwards) == parse("0")
