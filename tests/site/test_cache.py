from solutions.fingerprint import PACKAGE, dependencies
from solutions.site.cache import cached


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
