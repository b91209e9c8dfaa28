"""Tables as text and as figures."""

import gzip
from itertools import count, product
from xml.etree import ElementTree

import pytest

from solutions.games import GameError, Outcome, Rows, Solver, tabulate
from solutions.games.language import speaking


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def rook(p):
    return [(x, p[1]) for x in range(p[0])] + [(p[0], y) for y in range(p[1])]


def test_two_dimensions_as_text():
    table = tabulate(Solver(rook).wins, range(3), range(2), names=("a", "b"), where=lambda p: p != (2, 1))
    assert repr(table) == "b\\a 0 1 2\n  0 L W W\n  1 W L"
    assert table[1, 1] is False
    with speaking("ja"):
        assert repr(table) == "b\\a  0  1  2\n  0 負 勝 勝\n  1 勝 負"
    assert repr(tabulate(sum, range(2), range(2), y_up=True)) == "  1 1 2\n  0 0 1\ny\\x 0 1"


def test_one_dimension_as_text():
    assert repr(tabulate(list(Outcome).__getitem__, range(3))) == "x 0 1 2\n  W L D"
    assert repr(tabulate(lambda n: n % 3, range(1, 8), names="n", wrap=3)) == "n +0 +1 +2\n1  1  2  0\n4  1  2  0\n7  1"
    assert repr(tabulate(sum, [(1, 2, 3)])) == " (1, 2, 3)\n         6"


def test_cells_link_to_the_cells_that_they_can_move_to():
    table = tabulate(sum, range(1, 4), range(3), moves=rook)
    positions = list(table.values)
    cells = ElementTree.fromstring(table.figure().svg()).findall(".//*[@data-cell]")
    assert len(cells) == 9
    for cell in cells:
        position = positions[int(cell.get("data-cell"))]
        assert cell[1].text == str(sum(position))
        assert {positions[int(i)] for i in cell.get("data-moves").split()} == {p for p in rook(position) if p[0]}


def test_sixteen_columns_suit_a_phone_and_weigh_little():
    figure = tabulate(Solver(rook).grundy, range(16), range(16), moves=rook).figure()
    assert figure.width <= 360
    assert len(gzip.compress(figure.svg().encode())) < 8000


def test_a_wide_table_scrolls_instead_of_shrinking():
    assert "overflow-x:auto" in tabulate(sum, range(40), range(2))._repr_html_()
    assert tabulate(abs, range(200))._repr_html_().startswith("<svg")
    assert tabulate(sum, product(range(3), repeat=3)).figure().width <= 360


def test_only_a_grundy_zero_is_marked_as_a_loss():
    assert "--sente-lose" in tabulate(abs, range(3)).figure().svg()
    assert "--sente-lose" not in tabulate(abs, range(3), plain=True).figure().svg()


def test_the_text_alternative_holds_the_data():
    assert tabulate(Solver(rook).wins, range(2), range(2)).figure().description == (
        "Table for x from 0 to 1 and y from 0 to 1. A loss for the player to move: (0, 0), (1, 1). "
        "Any other position is a win."
    )
    assert tabulate(sum, range(2), range(2)).figure().description.endswith("y = 0: 0 1. y = 1: 1 2.")


def test_text_stays_text():
    for shown in (tabulate(str, ["<b>"], names="<b>"), tabulate(str, ["<b>"], ["<b>"]), Rows(["<b>"], [["<b>"]])):
        assert "<b>" not in shown._repr_html_()
        assert "&lt;b&gt;" in shown._repr_html_()


@pytest.mark.parametrize("axes", [(count(),), (range(10**18),), (range(50), range(50))])
def test_too_many_cells_are_refused(axes):
    with pytest.raises(GameError, match="more than 1,000 cells"):
        tabulate(bool, *axes, limit=1000)


def test_large_and_empty_tables_say_why_they_are_not_drawn():
    large = tabulate(bool, range(10_001))
    assert "too large to show" in repr(large)
    assert "too large to show" in large._repr_html_()
    with pytest.raises(GameError, match="too large to show"):
        large.figure()
    assert repr(tabulate(bool, [])) == "The table has no positions."


def test_misuse_is_explained():
    with pytest.raises(GameError, match=r"such as range\(10\), not 8"):
        tabulate(bool, 8)
    with pytest.raises(GameError, match="unhashable"):
        tabulate(sum, [[1, 2]])
    with pytest.raises(GameError, match="wrap"):
        tabulate(bool, range(3), wrap=0)
    with pytest.raises(ValueError, match="Row 2 has 1 cells"):
        Rows("ab", [(1, 2), (3,)])


def test_rows_align_wide_characters():
    assert repr(Rows(["局面", "n"], [(1, Outcome.DRAW)])) == "局面     n\n   1  draw"
