import shutil
from dataclasses import replace

import pytest

from solutions.problems import load
from solutions.problems.model.spec import SpecError, read_spec


@pytest.fixture
def path(tmp_path):
    return shutil.copytree(load("harlequin").folder, tmp_path / "copy") / "problem.toml"


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("level = 2", "", "key 'level': missing"),
        ("level = 2", 'level = "2"', "key 'level'"),
        ("level = 2", "level = true", "key 'level'"),
        ("level = 2", "level = 2\nlevle = 2", "key 'levle': unknown"),
        ("time_limit_s = 2", "time_limit_s = 0", "key 'time_limit_s'"),
        ("level = 2", 'level = 2\ncases = "t"', "key 'cases'"),
        ("level = 2", "level = ", "line 2"),
        (', ja = "Harlequin"', "", "key 'title.ja': missing"),
        ('"parity"]', '"parrity"]', "key 'techniques[2]'"),
        ("N <= 10^5", "N <= 1e5", "key 'constraints[1]'"),
        ('output = "second\\n"', "output = 2", "key 'examples[2].output': expected a string"),
        ('nim_sum = { verdict = "WA" }', "", "key 'attempts.nim_sum': missing"),
        ("[attempts]", '[attempts]\nghost = { verdict = "WA" }', "key 'attempts.ghost'"),
        ('nim_sum = { verdict = "WA" }', 'nim_sum = { verdict = "wrong" }', "key 'attempts.nim_sum.verdict'"),
    ],
)
def test_a_malformed_file_is_named_with_the_key(path, old, new, named):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(SpecError) as error:
        read_spec(path)
    assert str(path) in str(error.value)
    assert named in str(error.value)


def test_a_checker_is_refused_where_an_input_holds_many_cases(tmp_path):
    folder = shutil.copytree(load("circle_game").folder, tmp_path / "copy")
    (folder / "checker.py").touch()
    with pytest.raises(SpecError, match=r"key 'cases'.*checker\.py"):
        read_spec(folder / "problem.toml")


@pytest.mark.parametrize("name", ["my-game", "21_game"])
def test_a_folder_that_python_cannot_import_is_refused(path, name):
    folder = path.parent.rename(path.parent.with_name(name))
    with pytest.raises(SpecError, match=f"{name}: Python must be able to import"):
        read_spec(folder / "problem.toml")


def test_all_that_rules_lack_is_named_at_once(monkeypatch):
    problem = load("harlequin")
    for name in ("tiny", "random_case"):
        monkeypatch.delattr(problem.rules, name)
    with pytest.raises(SpecError, match=r"rules\.py must define tiny, random_case$"):
        replace(problem).tiny_cases()


def test_a_lone_largest_case_is_refused_where_an_input_holds_many(monkeypatch):
    problem = load("grundys_game")
    monkeypatch.setitem(problem.larger_inputs.LARGEST, "lone", lambda rng: 10**5)
    with pytest.raises(SpecError, match=r"inputs\.py: LARGEST\['lone'\] must make a list"):
        problem.largest_cases("lone")


def test_a_file_saved_on_windows_reads_the_same(path):
    clean = read_spec(path)
    text = path.read_text("utf-8")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_spec(path) == clean
    path.write_bytes(text.encode("cp932"))
    with pytest.raises(SpecError, match="not UTF-8"):
        read_spec(path)
