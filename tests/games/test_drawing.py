import builtins
from xml.etree import ElementTree

import pytest

from solutions.games import show
from solutions.games.drawing import Figure, number
from solutions.games.language import language, speaking, tr


def test_text_stays_text():
    figure = Figure(100, 50, 'a "quoted" <b>')
    figure.text((1, 1), "<script>&")
    figure.arrow((0, 0), (30, 40))
    root = ElementTree.fromstring(figure.svg())
    assert root.get("aria-label") == 'a "quoted" <b>'
    assert root[0].text == "<script>&"
    assert "30,40" in root[2].get("points")


@pytest.mark.parametrize(("value", "written"), [(100, "100"), (0, "0"), (1.5, "1.5"), (1 / 3, "0.33")])
def test_numbers_are_short(value, written):
    assert number(value) == written


def test_show_prints_in_a_terminal_and_draws_elsewhere(capsys, monkeypatch):
    figure = Figure(1, 1, "a dot")
    show(figure)
    assert capsys.readouterr().out == "a dot\n"
    drawn = []
    monkeypatch.setattr(builtins, "display", drawn.append, raising=False)
    show(figure)
    assert drawn == [figure]


def test_language_follows_the_setting_then_the_locale(monkeypatch):
    monkeypatch.delenv("SENTE_LANG", raising=False)
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    with speaking("en"):
        assert tr("win", "勝ち") == "win"
    assert language() == "ja"
