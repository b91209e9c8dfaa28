"""Builtins that call back into a program, rewritten in plain Python so that a recursion can pass through them."""

import bisect
import functools
import importlib.util
import itertools
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from types import BuiltinMethodType, GeneratorType
from typing import Any

from solutions.games import mex

Function = Callable[..., Any]
NOTHING: Any = object()
EAGER_METHODS = {"join", "extend", "update", "union", "intersection", "difference", "fromkeys", "prod", "fsum"}


@functools.cache
def unaccelerated(name: str) -> Any:
    """A copy of a standard module with its own Python code, which its C version normally hides."""
    spec = importlib.util.find_spec(name)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    accelerator, sys.modules[f"_{name}"] = sys.modules[f"_{name}"], None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(module)
    finally:
        sys.modules[f"_{name}"] = accelerator
    return module


def drained(items: Any) -> Any:
    """A generator's items, as a list. Anything else is left as it is."""
    return [item for item in items] if type(items) is GeneratorType else items  # noqa: C416


def generator(items: Iterable[Any]) -> Iterator[Any]:
    """Python runs a generator without C only from a loop that has met nothing but generators."""
    return items if type(items) is GeneratorType else (item for item in items)


def plain_any(items: Iterable[object]) -> bool:
    for item in generator(items):  # noqa: SIM110
        if item:
            return True
    return False


def plain_all(items: Iterable[object]) -> bool:
    for item in generator(items):  # noqa: SIM110
        if not item:
            return False
    return True


def plain_next(items: Any, *default: object) -> Any:
    if type(items) is GeneratorType:
        for item in items:
            return item
    return next(items, *default)


def plain_zip(*columns: Iterable[Any], strict: bool = False) -> Iterator[Any]:
    if strict or not columns:
        yield from zip(*map(generator, columns), strict=strict)
        return
    sources = [generator(column) for column in columns]
    while True:
        row = []
        for source in sources:
            if (item := plain_next(source, NOTHING)) is NOTHING:
                return
            row.append(item)
        yield tuple(row)


def plain_starmap(function: Function, rows: Iterable[Any]) -> Iterator[Any]:
    if hasattr(function, "__func__"):  # `method(*row)` goes through C, and `function(self, *row)` does not.
        method: Any = function
        return (method.__func__(method.__self__, *row) for row in generator(rows))
    return (function(*row) for row in generator(rows))


def plain_map(function: Function, items: Iterable[Any], *more: Iterable[Any], strict: bool = False) -> Iterator[Any]:
    if more:
        return plain_starmap(function, plain_zip(items, *more, strict=strict))
    return (function(item) for item in generator(items))


def plain_filter(test: Function | None, items: Iterable[Any]) -> Iterator[Any]:
    return (item for item in generator(items) if (item if test is None else test(item)))


def plain_enumerate(iterable: Iterable[Any], start: int = 0) -> Iterator[Any]:
    numbers = itertools.count(start)
    return ((next(numbers), item) for item in generator(iterable))


def plain_chain(*parts: Iterable[Any]) -> Iterator[Any]:
    return flattened(parts)


def flattened(parts: Iterable[Iterable[Any]]) -> Iterator[Any]:
    return (item for part in generator(parts) for item in generator(part))


def plain_reduce(function: Function, items: Iterable[Any], initial: Any = NOTHING) -> Any:
    total = initial
    for item in generator(items):
        total = item if total is NOTHING else function(total, item)
    return functools.reduce(function, ()) if total is NOTHING else total


def plain_partial(function: Function, /, *first: Any, **named: Any) -> Function:
    return lambda *rest, **more: function(*first, *rest, **{**named, **more})


def eager(function: Function) -> Function:
    """For a function that reads all of its arguments anyway."""
    return lambda *arguments, **options: function(*[drained(each) for each in arguments], **options)


def keyed(function: Function) -> Function:
    """For `min`, `max` and `sorted`: the keys are computed first, and then handed over in the same order."""

    def call(*arguments: Any, key: Function | None = None, **options: Any) -> Any:
        items = drained(arguments[0]) if len(arguments) == 1 else arguments
        if key is None:
            return function(items, **options)
        items = list(items)
        keys = iter([key(item) for item in items])
        return function(items, key=lambda _: next(keys), **options)

    return call


def bisecting(function: Function) -> Function:
    def call(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Function | None = None) -> Any:
        if hi is None and isinstance(a, range) and a:
            hi = (a[-1] - a[0]) // a.step + 1  # `len` stops at 2**31.
        return getattr(unaccelerated("bisect"), function.__name__)(a, x, lo, hi, key=key)

    return call


def sorting(items: list[Any]) -> Function:
    def sort(**options: Any) -> None:
        items[:] = TWINS[id(sorted)](items, **options)

    return sort


def contains(item: object, items: Any) -> bool:
    if type(items) is not GeneratorType:
        return item in items
    for each in items:  # noqa: SIM110
        if each is item or each == item:
            return True
    return False


EAGER: tuple[Function, ...] = (sum, set, frozenset, list, tuple, dict, bytes, bytearray, Counter, deque, mex)
# By identity, since a program may call something that cannot be hashed.
TWINS: dict[int, Function] = {
    id(any): plain_any,
    id(all): plain_all,
    id(next): plain_next,
    id(zip): plain_zip,
    id(map): plain_map,
    id(filter): plain_filter,
    id(enumerate): plain_enumerate,
    id(itertools.chain): plain_chain,
    id(itertools.starmap): plain_starmap,
    id(functools.reduce): plain_reduce,
    id(functools.partial): plain_partial,
    **{id(function): keyed(function) for function in (min, max, sorted)},
    **{id(function): bisecting(function) for function in (bisect.bisect_left, bisect.bisect_right)},
    **{id(function): eager(function) for function in EAGER},
}


def plain(function: Function) -> Function:
    """What to call in place of `function`: its twin in Python if it has one, or else itself."""
    if twin := TWINS.get(id(function)):
        return twin
    if type(function) is not BuiltinMethodType:
        return function
    if function.__self__ is itertools.chain:
        return flattened
    if function.__name__ == "sort" and isinstance(function.__self__, list):
        return sorting(function.__self__)
    return eager(function) if function.__name__ in EAGER_METHODS else function
