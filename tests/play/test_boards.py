"""What every problem's board.py must meet. `pytest -k SLUG` runs it for one problem."""

import json
import re

import pytest

from solutions.games.language import LANGUAGES, speaking
from solutions.problems import FOLDER, load, slugs
from solutions.problems.kit.play import starts_of
from solutions.site.play.game_file import game_file_of
from solutions.site.play.opponent import solve, worth

PLAYABLE = [slug for slug in slugs() if (FOLDER / slug / "board.py").exists()]
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


@pytest.mark.parametrize("slug", slugs())
def test_has_a_board(slug):
    spec = load(slug).spec
    # A board has no dice and no secret moves.
    unplayable = spec.stand_in or "chance" in spec.techniques
    assert slug in PLAYABLE or unplayable, "a game that a brute force can search needs a board.py"


@pytest.mark.parametrize("slug", PLAYABLE)
def test_each_start_is_a_valid_case_and_agrees_with_the_brute_force(slug):
    problem, starts = load(slug), starts_of(slug)
    assert len(starts) >= 2
    for start in starts:
        (case,) = problem.read(problem.write([start.case]))
        answers = {problem.rules.answer(case)} if problem.interactor else problem.brute_force(case)
        expected = {worth(start.expect(answer)) for answer in answers}
        assert expected == {solve(start)[0].value}, start.title


@pytest.mark.parametrize("slug", PLAYABLE)
def test_exports_one_game_in_two_languages(slug):
    """Exporting checks the pieces, the labels and the limits."""
    exported = {}
    for code in LANGUAGES:
        with speaking(code):
            exported[code] = game_file_of(load(slug))
    assert not JAPANESE.search(exported["en"]), "Japanese in the English board"
    en, ja = (json.loads(exported[code]) for code in ("en", "ja"))
    for english, japanese in zip(en["starts"], ja["starts"], strict=True):
        assert JAPANESE.search(japanese["how"]), "`how` is not translated; call tr() inside starts(), not at import"
        texts = [ja["strings"][node["text"]] for node in japanese["nodes"]]
        assert all(map(JAPANESE.search, texts)), "a description is not translated"
        # A word that the board itself shows, as in Shiritori, needs no translation. Nor does a name.
        shown = " ".join([*texts, japanese["how"], *japanese["sides"]])
        labels = {japanese["title"]}
        for one, other in zip(english["nodes"], japanese["nodes"], strict=True):
            assert [move[0] for move in one["moves"]] == [move[0] for move in other["moves"]]
            labels |= {ja["strings"][move[1]] for move in other["moves"]}
        for label in labels:
            untranslated = [word for word in re.findall("[A-Za-z]{3,}", label) if word not in shown]
            assert JAPANESE.search(label) or not untranslated, f"{label!r} is not translated"
