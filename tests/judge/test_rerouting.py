"""Code that is rewritten for the browser's small stack does what it did before."""

import pytest

from solutions.judge.browser.recursion import HELPERS, compile_for_depth, is_rerouted

# `f` is recursive, so each expression is rewritten. It notes its calls, which shows what was skipped.
PROGRAM = """
from functools import partial, reduce
from itertools import chain, count, starmap
calls = []
def f(n, m=0):
    calls.append(n)
    return f(-n) if n < 0 else n * 7 % 5 + m
{}
"""


def outcome(code):
    names = dict(HELPERS)
    try:
        exec(code, names)
    except Exception as error:
        return type(error)
    return names["result"], names["calls"]


@pytest.mark.parametrize(
    "line",
    [
        "result = any(f(n) > 3 for n in count()), all(map(f, range(1, 9)))",
        "result = 1 in map(f, count()), 9 not in map(f, range(4))",
        "result = next(filter(f, count())), next(map(f, []), 'none')",
        "result = next(map(f, []))",
        "result = max(range(9), key=f), min(3, 8, 4, key=f), sorted(range(9), key=f, reverse=True)",
        "result = max(map(f, []), default=-1), sum(map(f, [1, 2]), 10)",
        "result = max(map(f, []))",
        "result = list(map(f, [1, 2, 3], [10, 20])), dict(zip('ab', map(f, count())))",
        "result = list(zip('ab', map(f, [1]), strict=True))",
        "result = list(enumerate(map(f, [1, 2]), start=5)), list(chain(map(f, [1]), 'x'))",
        "result = list(starmap(f, [(1, 2)])), reduce(f, [1, 2, 3]), reduce(f, [], 4), partial(f, m=3)(1)",
        "result = reduce(f, [])",
        "a, *b = map(f, range(3)); b += map(f, [4]); result = a, b, [*map(f, [1])]",
        "result = '-'.join(str(f(n)) for n in range(3))",
        "result = [3, 9, 1, 4]; result.sort(key=f, reverse=True)",
        "result = list(chain.from_iterable([f(n), n] for n in range(3)))",
        "values = map(f, range(5))\nfor result in values: break\nresult = result, [value for value in values]",
        "def g(n):\n if n: yield from g(n - 1)\n yield f(n)\nresult = list(g(3))",
        "def g(n):\n if n: yield from g(n - 1)\n else: calls.append((yield))\n yield n\nh = g(2); next(h); result = h.send(7), max(map(f, [1]))",
        "def max(items): return next(items)\nresult = max(f(n) for n in count(2))",
    ],
)
def test_the_same_result_from_the_same_calls(line):
    source = PROGRAM.format(line)
    rewritten = compile_for_depth(source, "main.py")
    assert is_rerouted(rewritten)
    assert outcome(rewritten) == outcome(compile(source, "main.py", "exec"))


def test_code_with_no_recursion_is_left_alone():
    assert not is_rerouted(compile_for_depth("def f(n): return n\nprint(max(map(f, [1])))", "main.py"))
