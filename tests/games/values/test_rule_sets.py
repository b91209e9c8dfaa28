from itertools import count, product

import pytest

from solutions.games import GameError, ParseError, domineering, parse, toads_and_frogs, value_of
from solutions.games.language import speaking


def placements(down, across):
    def moves(cells):
        return [cells - {(r, c), (r + down, c + across)} for r, c in cells if (r + down, c + across) in cells]

    return moves


@pytest.mark.parametrize(
    ("rows", "cols"), [(rows, cols) for rows, cols in product(range(9), repeat=2) if rows * cols <= 16]
)
def test_domineering_agrees_with_its_plain_rules(rows, cols):
    board = frozenset(product(range(rows), range(cols)))
    assert domineering(rows, cols) == value_of(board, placements(1, 0), placements(0, 1))


@pytest.mark.parametrize(
    ("rows", "cols", "value"),
    [(2, 1, "1"), (2, 2, "±1"), (2, 3, "{2|-1/2}"), (2, 5, "1/2"), (3, 4, "-3/2"), (4, 5, "1"), (5, 5, "0")],
)
def test_known_domineering_boards(rows, cols, value):
    assert domineering(rows, cols) == parse(value)


@pytest.mark.parametrize(("rows", "cols"), [(8, 8), (10**9, 2), (-1, 2), (2.5, 2)])
def test_domineering_refuses_a_huge_or_impossible_board(rows, cols):
    with pytest.raises(GameError, match="cols"):
        domineering(rows, cols)


@pytest.mark.parametrize(
    ("strip", "value"),
    [("", "0"), ("T..", "2"), ("T.F", "*"), ("TF.", "0"), ("T.TFF", "↑"), ("TT.FF", "*"), (" ｔ．ｆ\n", "*")],
)
def test_known_toads_and_frogs_strips(strip, value):
    assert toads_and_frogs(strip) == parse(value)


def test_a_mirrored_strip_has_the_negative_value():
    for cells in product("TF.", repeat=5):
        strip = "".join(cells)
        assert toads_and_frogs(strip[::-1].translate(str.maketrans("TF", "FT"))) == -toads_and_frogs(strip)


def test_an_unknown_animal_is_pointed_at():
    with pytest.raises(ParseError) as caught:
        toads_and_frogs(" T.X")
    assert caught.value.position == 3


def nothing(_):
    return []


def test_a_long_game_needs_no_recursion():
    assert value_of(20_000, lambda n: [n - 1] if n else [], nothing) == 20_000


@pytest.mark.parametrize(
    ("start", "left", "message"),
    [
        (0, lambda n: [n + 1], "endless"),
        (0, lambda n: count(1), "endless"),
        ("x", lambda text: [text + text], "endless"),
        (0, lambda n: [(n + 1) % 3], "lead back to 0"),
        ([1], nothing, "not hashable"),
        (1, lambda n: [[0]], r"\[0\] is not hashable"),
    ],
)
def test_rules_without_a_value_say_why(start, left, message):
    with speaking("en"), pytest.raises(GameError, match=message):
        value_of(start, left, nothing, limit=10_000)
