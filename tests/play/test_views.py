from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solutions.games.language import speaking
from solutions.problems.kit.boards import cards, graph, grid, piles, spans, stack, tree

# Each view, with two of its pieces.
VIEWS = {
    "piles": (lambda **look: piles([2, 0, 9], stairs=True, **look), 0, (2, 8)),
    "cards": (lambda **look: cards([(3, -1), "<b>", *range(12)], **look), 0, 13),
    "grid": (lambda **look: grid(["+#.", [1, None, 2]], upward=True, **look), (0, 0), (1, 2)),
    "spans": (lambda **look: spans([(1, 3), (2, 6), (3, 5)], **look), 0, 2),
    "tree": (lambda **look: tree([(1, 2), (3, 1), (3, 4)], **look), 4, (1, 3)),
    "graph": (lambda **look: graph("abc", [("a", "b", 5), ("b", "a", 0), ("c", "c", 1)], **look), "a", ("c", "c")),
}


def overlap(a, b):
    across, down = (abs(a.centre[i] - b.centre[i]) + 0.01 for i in (0, 1))
    return across < (a.width + b.width) / 2 and down < (a.height + b.height) / 2


@pytest.mark.parametrize("name", VIEWS)
def test_every_option_shows_in_the_drawing_and_in_the_text(name):
    view, one, other = VIEWS[name]
    plain = view()
    options = {
        "tokens": {one: "white"},
        "gone": [one],
        "marks": {other: "<7>"},
        "highlight": [other],
        "arrows": [(one, other)],
        "caption": "X < 3",
    }
    for option, value in options.items():
        board = view(**{option: value})
        assert board.shapes != plain.shapes, option
        assert board.description != plain.description, option
        ElementTree.fromstring(board.svg())
    assert view(fills={one: "lose"}).shapes != plain.shapes
    assert repr(view(description="Just this.")) == "Just this."


@pytest.mark.parametrize("name", VIEWS)
def test_pieces_lie_inside_and_are_described_in_both_languages(name):
    with speaking("en"):
        english = VIEWS[name][0]()
    with speaking("ja"):
        japanese = VIEWS[name][0]()
    assert "。" in japanese.description
    assert "。" not in english.description
    for piece in english.pieces.values():
        assert 0 < piece.centre[0] < english.width
        assert 0 < piece.centre[1] < english.height


@pytest.mark.parametrize("name", VIEWS)
@pytest.mark.parametrize(
    "look",
    [{"tokens": {99: "white"}}, {"gone": [99]}, {"marks": {99: 1}}, {"fills": {99: "win"}}, {"highlight": [99]}],
)
def test_a_wrong_id_is_named(name, look):
    with pytest.raises(ValueError, match="no piece 99"):
        VIEWS[name][0](**look)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: piles([1], mark={0: 1}), "no option 'mark'"),
        (lambda: cards("ab", ids=[1, 1]), "Two cards have the id 1"),
        (lambda: tree([(1, 2), (2, 3), (3, 1)]), "not a tree"),
        (lambda: tree([(2, 3)]), "not a tree that holds the root 1"),
        (lambda: graph([1], [(1, 2)]), "ends at 2"),
        (lambda: spans([(3, 3)]), "left < right"),
        (lambda: stack(piles([1]), cards("a")), "both have a piece 0"),
    ],
)
def test_bad_data_is_refused_with_its_cause(draw, message):
    with pytest.raises((ValueError, TypeError), match=message):
        draw()


def test_empty_boards_can_be_drawn():
    for board in (piles([]), piles([0]), cards([]), spans([]), tree([]), grid([])):
        assert board.width > 0
        ElementTree.fromstring(board.svg())


def test_piles_with_room_stay_in_place():
    full, nearly_empty = piles([14, 3], room=14), piles([1, 2], room=14)
    assert (full.width, full.height) == (nearly_empty.width, nearly_empty.height)
    assert full[1, 1] == nearly_empty[1, 1]


def test_stacking_moves_the_pieces_with_their_shapes():
    top, bottom = cards("abcde"), cards("x", ids=["pile"])
    both = stack(top, bottom)
    assert both["pile"].centre == (both.width / 2, top.height + bottom["pile"].centre[1])
    assert both[4] == top[4]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.integers(0, 99), max_size=12))
def test_tree_vertices_never_overlap(choices):
    board = tree([(choice % (i + 1) + 1, i + 2) for i, choice in enumerate(choices)])
    assert not any(overlap(board[u], board[v]) for u, v in combinations(range(1, len(choices) + 2), 2))


def test_an_edge_bends_around_a_vertex_in_its_way():
    board = graph(range(3), [(0, 2)], places={v: (v, 0) for v in range(3)})
    assert not overlap(board[0, 2], board[1])
