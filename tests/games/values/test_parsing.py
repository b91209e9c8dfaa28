import random

import pytest

from solutions.games import Game, GameError, ParseError, parse
from solutions.games.language import speaking


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("{3|{1|-2}}", "{3|{1|-2}}"),
        ("{3||1|-2}", "{3|{1|-2}}"),
        ("3 ‖ 1 | −2", "{3|{1|-2}}"),
        ("｛３｜｛１｜ー２｝｝", "{3|{1|-2}}"),
        ("\ufeff{ 3 |\r\n\u3000{1 | －2} }\n", "{3|{1|-2}}"),
        ("{4|2||0|||-5}", "{{{4|2}|0}|-5}"),
        ("{|}", "0"),
        ("{5|}", "6"),
        ("{6/8|7/8}", "13/16"),
        ("{-7/8|-6/8}", "-13/16"),
        ("{1|100}", "2"),
        ("{1*|1*}", "1"),
        ("3/4", "3/4"),
        ("0.75", "3/4"),
        ("０。７５", "3/4"),
        (".5", "1/2"),
        ("3/6", "1/2"),
        ("-1½", "-3/2"),
        ("*", "*"),
        ("＊６", "*6"),
        ("*0", "0"),
        ("*6 + ∗3", "*5"),
        ("1/2*", "1/2*"),
        ("^", "↑"),
        ("＾＾＊", "↑↑*"),
        ("v", "↓"),
        ("⇓", "↓↓"),
        ("{0、*|0}", "↑*"),
        ("{0|*}", "↑"),
        ("4.↑", "4·↑"),
        ("5×↓ - 1 + *2", "-1+5·↓+*2"),
        ("-1↑", "-1↑"),
        ("2 - 1↑", "1↓"),
        ("2 + -1↑", "1↑"),
        ("-(1↑)", "-1↓"),
        ("-↑", "↓"),
        ("±2", "±2"),
        ("+-2", "±2"),
        ("＋－２", "±2"),
        ("1+-2", "{3|-1}"),
        ("1 + -2", "-1"),
        ("±1/2", "±1/2"),
        ("±1 + ±1", "0"),
        ("±1*", "{1*|-1*}"),
        ("±(0,*)", "*2"),
        ("1 ±(0,*)", "1*2"),
        ("1 - ±(2)", "{3|-1}"),
        ("±{3|1}", "{{3|1}|{-1|-3}}"),
        ("2·{1|0}", "1"),
        ("1 - (2 - 3)", "2"),
        ("{1+1|0-1}", "{2|-1}"),
    ],
)
def test_reads_what_people_type(typed, printed):
    assert str(parse(typed)) == printed
    assert parse(printed) == parse(typed)


@pytest.mark.parametrize(
    ("text", "position", "hint"),
    [
        ("1/3", 0, "power of two"),
        ("{1|0.1}", 3, "power of two"),
        ("1/0", 0, "denominator is 0"),
        ("10^18", 2, "not a power"),
        ("10²", 2, "cannot be read"),
        ("1e9", 1, "cannot be read"),
        ("42 foo", 3, "cannot be read"),
        ("{1|", 3, "closing }"),
        ("{1|2|3}", 4, "which bar"),
        ("{1}", 2, "Put a |"),
        ("(1|0}", 4, "closes nothing"),
        ("{1,|0}", 3, "game is missing"),
        ("{1,000|0}", 3, "separators"),
        ("1,2", 1, "comma"),
        ("2 * 3", 2, "missing here"),
        ("2**3", 2, "missing here"),
        ("1・2", 2, "fraction with /"),
        ("1 +", 3, "game is missing"),
        ("", 0, "game is missing"),
        pytest.param("{" * 5000 + "|}" * 5000, 200, "200 deep", id="nested"),
        pytest.param("9" * 4001, 0, "4,000 digits", id="digits"),
        pytest.param("1+" * 10**6, 100_000, "100,000 characters", id="long"),
        pytest.param("1" + "|" * 11 + "0", 1, "10 bars", id="bars"),
    ],
)
def test_errors_point_at_the_place(text, position, hint):
    with speaking("en"), pytest.raises(ParseError) as caught:
        parse(text)
    assert caught.value.position == position
    assert hint in caught.value.reason
    assert len(str(caught.value)) < 300


def test_the_mark_stands_under_a_full_width_mistake():
    with speaking("ja"), pytest.raises(ParseError) as caught:
        parse("｛１｜あ｝")
    with speaking("ja"):
        assert str(caught.value).splitlines() == ["4 文字目: ここに 'あ' は書けません。", "  ｛１｜あ｝", "        ^"]


def test_any_text_is_a_game_or_a_parse_error():
    rng = random.Random(1)
    pieces = [*"{}{}||,()+-±*^v·./ 0123½", "+-", "{1|0}"]
    games = 0
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            game = parse(text)
        except ParseError as error:
            assert 0 <= error.position <= len(text)
        else:
            games += 1
            assert parse(str(game)) == game
    assert games > 500


def test_the_deepest_form_that_prints_parses_back():
    game = parse("{1|0}")
    for n in range(2, 201):
        game = Game([n], [game])
    assert parse(str(game)) == game
    with speaking("en"), pytest.raises(GameError, match="200 levels"):
        str(Game([201], [game]))
