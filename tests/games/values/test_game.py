import copy
import pickle
import sys
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from solutions.games import Game, GameError, parse
from solutions.games.language import speaking


@pytest.mark.parametrize(
    ("text", "outcome", "mean", "temperature"),
    [
        ("0", "P", "0", "-1"),
        ("-3/8", "R", "-3/8", "-1/8"),
        ("*", "N", "0", "0"),
        ("↑", "L", "0", "0"),
        ("{3|-1}", "N", "1", "2"),
        ("{3|{1|-2}}", "L", "5/4", "7/4"),
        ("{{1|0}|0}", "R", "0", "0"),
        ("{1|{0|-1}}", "L", "1/4", "3/4"),
        ("{0|{0|-2}}", "L", "0", "0"),
        ("{2|{1|-10}}", "L", "1", "1"),
    ],
)
def test_known_values(text, outcome, mean, temperature):
    game = parse(text)
    assert (game.outcome, game.mean, game.temperature) == (outcome, Fraction(mean), Fraction(temperature))


def test_cooling_freezes_only_strictly_above_the_temperature():
    assert [str(parse("±1").cooled(t)) for t in (0, "1/2", 1, 1.25)] == ["±1", "±1/2", "*", "0"]
    assert [str(parse("↑*").cooled(t)) for t in (0, 0.125)] == ["↑*", "0"]


@pytest.mark.parametrize("tax", [-1, Fraction(1, 3), 0.1, float("nan"), float("inf"), "*"])
def test_a_tax_is_a_dyadic_number_of_zero_or_more(tax):
    with pytest.raises(GameError):
        parse("±1").cooled(tax)


def test_thermograph_corners():
    graph = parse("{3|{1|-2}}").thermograph
    assert graph.left == ((0, 3), (1.75, 1.25))
    assert graph.right == ((0, 1), (1.5, 1), (1.75, 1.25))


@pytest.mark.parametrize(
    "text", ["0", "↑", "{3|{1|-2}}", "±1" + "0" * 400, f"±1/{2**1200}"], ids=lambda text: text[:12]
)
def test_a_thermograph_draws_inside_its_frame_at_any_scale(text):
    svg = ElementTree.fromstring(parse(text).thermograph.svg())
    width, height = map(float, svg.get("viewBox").split()[2:])
    points = [point.split(",") for shape in svg for point in shape.get("points", "").split()]
    assert points
    assert all(0 <= float(x) <= width and 0 <= float(y) <= height for x, y in points)


def test_a_thermograph_speaks_both_languages():
    graph = parse("±1").thermograph
    with speaking("en"):
        assert "Left wall: (0, 1) → (1, 0)" in repr(graph)
    with speaking("ja"):
        assert "Left が先手" in graph._repr_html_()


def test_large_values_are_exact():
    big = 10**18
    assert Game([big], [-big]).temperature == big
    assert (Game([big], [-big + 1]) + Game([big - 1], [-big + 1])).stops == (1, 0)
    assert Game([2**53 + 1], [2**53]).mean == 2**53 + Fraction(1, 2)
    assert Game([big], []) == big + 1
    assert parse(f"*{big}") + parse(f"*{big + 1}") == parse("*")
    assert big * parse("↑") < Fraction(1, 2**2000)
    assert big * parse("↑") > parse("{0|{0|-1}}")


def test_games_mix_with_numbers():
    half = Game([0], [1])
    assert half == 0.5
    assert {half, Fraction(1, 2), 1 - half} == {half}
    assert half != Fraction(1, 3)
    assert half != "1/2"
    assert (half.left, half.right) == ((0,), (1,))
    star = parse("*")
    assert [star < 0, star <= 0, star == 0, star >= 0, star > 0] == [False] * 5
    assert star
    assert not star + star
    with pytest.raises(TypeError, match="parse"):
        half + "1"
    with pytest.raises(TypeError, match=r"Game\(\[1\], \[0\]\)"):
        Game(1, 0)


def test_copies_are_equal():
    game = parse("{3|{1|-2}}")
    assert copy.copy(game) == copy.deepcopy(game) == pickle.loads(pickle.dumps(game)) == game


def test_deep_games_need_no_recursion():
    low, high = parse("{1|0}"), parse("{1|1/2}")
    for n in range(2, 1200):
        low, high = Game([n], [low]), Game([n], [high])
    with speaking("en"), pytest.raises(GameError, match="levels of braces"):
        str(low)
    assert 0 < low < high
    assert -high < -low
    assert (low + 1).mean == low.mean + 1


def test_a_value_too_long_to_print_still_has_its_facts():
    game = sum(Game([n], [-n]) for n in range(1, 19))
    with speaking("en"):
        with pytest.raises(GameError, match="100,000 characters"):
            str(game)
        with pytest.raises(GameError, match="4,000 digits"):
            str(Game() + 10**5000)
        assert repr(game) == "<a game too long to print>"
    assert (game.outcome, game.mean, game.temperature) == ("N", 0, 18)


@pytest.mark.parametrize("text", ["±1 + *1000000000", "1000000000·↑ + {0|{0|-1}}"])
def test_a_huge_calculation_is_refused_and_the_next_one_works(text):
    with speaking("en"), pytest.raises(GameError, match="too complicated"):
        parse(text)
    assert parse("±77 + ±77") == 0


def test_memory_comes_back_after_heavy_work_and_held_games_stay_equal():
    held = parse("{3|{1|-2}} + ↑*")
    text = str(held)
    blocks = sys.getallocatedblocks()
    with pytest.raises(GameError):
        parse(" ".join(f"±{2**n}" for n in range(40)))
    peak = sys.getallocatedblocks()
    assert parse(text) == held
    assert sys.getallocatedblocks() - blocks < (peak - blocks) / 10
