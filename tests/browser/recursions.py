"""The ways in which contest code recurses. In each, `f(n)` goes n calls deep, calls `bottom()` there, and returns n."""

START = """import sys, threading
from functools import cache, lru_cache, partial, reduce
from itertools import chain, starmap
sys.setrecursionlimit(10**6)
def bottom():
    {}
    return 0
"""
BOTTOM_LINE = 6


def through(step, before=""):
    return f"{before}def f(n):\n    if n == 0: return bottom()\n    {step}\n"


WAYS = {
    "plain": through("return 1 + f(n - 1)"),
    "cache": through("return 1 + f(n - 1)", "@cache\n"),
    "bounded cache": through("return 1 + f(n - 1)", "@lru_cache(50)\n"),
    "map": through("return 1 + max(map(f, [n - 1]))", "@lru_cache(None)\n"),
    "map of two": through("return sum(map(lambda a, b: f(a) + b, [n - 1], [1]))"),
    "unpacked map": through("(below,) = map(f, [n - 1]); return below + 1"),
    "starred map": through("return [*map(f, [n - 1])][0] + 1"),
    "starmap": through("return 1 + min(starmap(f, [(n - 1,)]))"),
    "filter": through("return len(list(filter(lambda m: f(m) == m, [n - 1]))) * n"),
    "any": through("return n * any(f(m) == m for m in [n - 1])"),
    "all of a map": through("return n * all(map(lambda m: f(m) == m, [n - 1]))"),
    "in": through("return n * (n - 1 in map(f, [n - 1]))"),
    "next": through("return next((f(m) for m in [n - 1]), 0) + 1"),
    "key": through("return max([n - 1], key=f) + 1"),
    "reduce": through("return reduce(lambda total, m: total + f(m), [n - 1], 1)"),
    "partial": through("return partial(f, n - 1)() + 1"),
    "named generator": through("values = (f(m) for m in [n - 1])\n    return 1 + sum(values)"),
    "method of a set": through("seen = set(); seen.update(f(m) for m in [n - 1]); return seen.pop() + 1"),
    "zip": through("return [a + b for a, b in zip(map(f, [n - 1]), [1])][0]"),
    "helper": through("return above(f(m) for m in [n - 1])", "def above(values): return max(set(values)) + 1\n"),
    "lambda": "f = cache(lambda n: 1 + sum(map(f, [n - 1])) if n else bottom())\n",
    "method": "class A:\n    def f(self, n): return 1 + max(map(self.f, [n - 1])) if n else bottom()\nf = A().f\n",
    "generator function": "def options(n): yield f(n - 1)\n" + through("return 1 + max(options(n))"),
    "yield from": "def g(n):\n    if n: yield from g(n - 1)\n    else: yield bottom()\nf = lambda n: n + sum(g(n))\n",
    "abandoned yield from": "def g(n):\n    if n: yield from g(n - 1)\n    else: yield bottom()\nf = lambda n: n + next(g(n))\n",
    "returned generator": "def options(n): return (f(m) for m in [n - 1])\n" + through("return 1 + max(options(n))"),
    "helper that also gets lists": through(
        "return first([1]) + first(f(m) for m in [n - 1])", "def first(items):\n    for item in items: return item\n"
    ),
    "sort": through("[n - 1].sort(key=f); return n"),
    "flattened": through("return 1 + sum(chain.from_iterable([f(m)] for m in [n - 1]))"),
    "thread": through("return 1 + f(n - 1)", "@cache\n"),
}


def program(way, at_the_bottom="pass", depth=5000):
    end = f"print(f({depth}))"
    if way == "thread":
        end = f"threading.stack_size(2**28)\nthreading.Thread(target=lambda: {end}).start()"
    return START.format(at_the_bottom) + WAYS[way] + end
