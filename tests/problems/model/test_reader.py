from dataclasses import replace

import pytest

from solutions.games.language import speaking
from solutions.problems import UnknownProblem, load
from solutions.problems.kit import trees
from solutions.problems.model.constraints import Constraint
from solutions.problems.model.reader import InputError, Reader
from solutions.problems.model.spec import Text


def reader(text, *constraints):
    conditions = {"tree": Text("The edges form a tree.", "辺は木をなします。")}
    return Reader(
        text,
        replace(load("harlequin").spec, constraints=tuple(map(Constraint.parse, constraints)), conditions=conditions),
    )


@pytest.mark.parametrize(
    "text",
    ["1\n3 -1", "\ufeff1\r\n3 -1\r\n", "\n\n1\n\n3\t-1  \n\n", "１\n３　－１\n", "1\r3 −1\r", "1\n+3\u00a0ー1\n"],
)
def test_input_as_people_paste_it(text):
    assert load("switches").read(text) == [((3, -1),)]


@pytest.mark.parametrize(
    ("slug", "text", "message"),
    [
        ("harlequin", "2\n1\n\n0\n", "line 4: a_i = 0 breaks the constraint 1 ≤ a_i ≤ 10^9"),
        ("harlequin", "2\n1\n", "line 2: the input ends where a_i should follow"),
        ("harlequin", "", "line 1: the input ends where N should follow"),
        ("harlequin", "1\n1\n7\n", "line 3: the input should have ended before '7'"),
        ("harlequin", "1\n10²\n", "line 2: a_i must be an integer"),
        ("harlequin", "1\n" + "9" * 9000, "line 2: a_i must be an integer"),
        ("circle_game", "2\n5 5\n3 4\n", "line 3: k = 4 breaks the constraint 1 ≤ k ≤ d ≤ 10^5"),
        ("circle_game", "101\n", "line 1: t = 101"),
    ],
)
def test_errors_name_the_line_and_the_cause(slug, text, message):
    with pytest.raises(InputError) as error:
        load(slug).read(text)
    assert str(error.value).startswith(message)


def test_errors_speak_japanese():
    with speaking("ja"), pytest.raises(InputError, match="1 行目: N = 0 は制約"):
        load("harlequin").read("0")


def test_a_case_is_not_bound_by_the_one_before():
    assert load("circle_game").read("2\n9 9\n2 1\n") == [(9, 9), (2, 1)]


def test_strict_constraints_sums_and_words():
    strict = reader("2 2", "1 <= A < B <= 9")
    strict.integer("A")
    with pytest.raises(InputError, match="B = 2"):
        strict.integer("B")
    with pytest.raises(InputError, match=r"sum\(n\) = 11"):
        reader("5 6", "1 <= n <= 9", "sum(n) <= 10").integers("n", 2)
    with pytest.raises(InputError, match="may not contain 'X'"):
        reader("aXb", "1 <= |s| <= 3").word("s", "ab")
    with pytest.raises(InputError, match=r"\|s\| = 4"):
        reader("abab", "1 <= |s| <= 3").word("s", "ab")
    with pytest.raises(InputError, match="must have 3 characters"):
        reader("ab").word("row", "ab", 3)


def test_a_cycle_is_no_tree():
    assert trees.read_tree(reader("1 2\n3 2\n", "1 <= u, v <= 3"), 3) == ((1, 2), (3, 2))
    with pytest.raises(InputError, match=r"line 2: .*The edges form a tree"):
        trees.read_tree(reader("1 2\n2 1\n", "1 <= u, v <= 3"), 3)


def test_constraints_print_as_tex():
    assert Constraint.parse("-10^18 <= b_i < 2*10^5").tex() == r"-10^{18} \le b_i \lt 2 \times 10^{5}"


def test_a_mistyped_slug_gets_a_suggestion():
    with pytest.raises(UnknownProblem, match="Did you mean 'harlequin'"):
        load("Harlekin")
