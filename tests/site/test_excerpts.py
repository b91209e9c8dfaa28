"""An excerpt brings along what it uses, and nothing else."""

import pytest

from solutions.site.pages.excerpts import excerpt
from solutions.site.pages.page import PageError

MODULE = '''\
"""A module."""

import os.path
import sys as system
from functools import cache, reduce
from typing import NamedTuple

from solutions.games import Outcome, Solver, mex

Pile = int
# Filled below.
SQUARES = {}
for n in range(3):
    SQUARES[n] = n * n
LOW, HIGH = 0, 9


class Game(NamedTuple):
    piles: "tuple[Pile, ...]"

    def top(self):
        return min(HIGH, *self.piles)


def take(n):
    return range(LOW, n)


@cache
def grundy(n):
    return mex(map(grundy, take(n)))


def shadows(take, reduce):
    return [cache for cache in take], reduce.mex


def square(n):
    return SQUARES[n], os.path.sep, system.maxsize


def wins(n):
    return mex([n]), Solver(take).wins(n)


def drawn():
    return Outcome.DRAW


if __name__ == "__main__":
    LOW = int(input())
'''


@pytest.fixture
def cut(tmp_path):
    def cut(*names, module=MODULE):
        (tmp_path / "module.py").write_text(module, "utf-8")
        return excerpt(tmp_path / "module.py", names)[0]

    return cut


def run(code, expression):
    names = {}
    exec(code, names)
    return eval(expression, names)


def test_local_names_and_attributes_bring_nothing(cut):
    assert cut("shadows") == "def shadows(take, reduce):\n    return [cache for cache in take], reduce.mex\n"


def test_a_constant_comes_with_its_comment_and_the_statements_that_fill_it(cut):
    code = cut("square")
    assert code.startswith("import os.path\nimport sys as system\n\n# Filled below.\nSQUARES = {}\nfor n in")
    assert run(code, "square(2)[0]") == 4


def test_an_alias_in_a_quoted_annotation_comes_along(cut):
    assert cut("Game").startswith("from typing import NamedTuple\n\nPile = int\nLOW, HIGH = 0, 9\n\n\nclass Game")


def test_a_method_stands_alone(cut):
    assert cut("Game.top") == "LOW, HIGH = 0, 9\n\n\ndef top(self):\n    return min(HIGH, *self.piles)\n"


def test_a_short_helper_is_copied_in_if_that_frees_the_excerpt_of_the_package(cut):
    code = cut("grundy")
    assert "solutions" not in code
    assert "input" not in code
    assert run(code, "grundy(5)") == 5


def test_otherwise_the_package_is_imported(cut):
    assert cut("wins").startswith("from solutions.games import Solver, mex\n")
    assert cut("drawn").startswith("from solutions.games import Outcome\n")


def test_a_helper_is_not_copied_over_a_name_of_the_module(cut):
    module = "from solutions.games import mex\nIterable = 3\ndef f():\n    return mex(range(Iterable))\n"
    assert run(cut("f", module=module), "f()") == 3


@pytest.mark.parametrize("name", ["gundy", "Game.bottom", "mex", ""])
def test_an_unknown_name_is_refused(cut, name):
    with pytest.raises(PageError, match=f"defines no {name!r}"):
        cut(name)
