import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from solutions.games.language import language, speaking, tr
from solutions.site.cache import cached
from solutions.site.fingerprint import dependencies
from solutions.site.paths import PACKAGE


def test_a_result_is_reused_until_its_inputs_change(tmp_path, monkeypatch):
    monkeypatch.setenv("SENTE_CACHE", str(tmp_path))
    monkeypatch.setattr("solutions.site.cache.digest", lambda files: "same")
    results = iter(range(9))

    def compute():
        return next(results)

    assert [cached(compute, key=key) for key in "aab"] == [0, 0, 1]
    assert cached(compute, key="a", code="x = 1") == 2
    for entry in tmp_path.iterdir():
        entry.write_bytes(b"")
    assert cached(compute, key="a") == 3
    monkeypatch.setattr("solutions.site.cache.digest", lambda files: "edited")
    assert cached(compute, key="a") == 4


def test_dependencies_follow_imports_and_no_further():
    found = dependencies([], "from solutions.problems.harlequin.rules import moves")
    assert PACKAGE / "games" / "solver.py" in found
    assert PACKAGE / "problems" / "switches" / "rules.py" not in found


def test_code_that_loads_a_problem_by_name_depends_on_the_problems():
    assert PACKAGE / "problems" / "switches" / "problem.toml" in dependencies([], "from solutions.problems import load")


def test_each_language_has_its_own_result(tmp_path, monkeypatch):
    monkeypatch.setenv("SENTE_CACHE", str(tmp_path))
    monkeypatch.setattr("solutions.site.cache.digest", lambda files: "same")
    said = []
    for code in ("en", "ja"):
        with speaking(code):
            said.append(cached(lambda: tr("win", "勝ち")))
    assert said == ["win", "勝ち"]


def test_a_language_stays_in_its_block_and_its_thread():
    with speaking("ja"), ThreadPoolExecutor() as other:
        assert (language(), other.submit(language).result(), os.environ["SENTE_LANG"]) == ("ja", "en", "en")
    assert language() == "en"


@pytest.mark.parametrize("slow_work", ["checks/brute_force.py", "play/game_file.py", "pages/snippets.py"])
def test_rewording_a_part_reruns_no_search(slow_work):
    found = dependencies([PACKAGE / "site" / slow_work])
    assert not {path.parent.name for path in found} & {"parts", "templates", "bench"}
