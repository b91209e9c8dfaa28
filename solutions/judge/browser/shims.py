"""Make the browser's Python look like an online judge's, for the length of one run."""

import array
import atexit
import builtins
import functools
import os
import sys
import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any

from solutions.judge.browser.plain import unaccelerated
from solutions.judge.browser.recursion import HELPERS
from solutions.judge.browser.snapshot import InterpreterSnapshot

DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
# Programs use sys.maxsize as infinity, and the browser's 2**31 - 1 is smaller than their answers.
JUDGE_MAXSIZE = 2**63 - 1
OWN_MAXSIZE = sys.maxsize
RLIMITS = {"RLIMIT_DATA": 2, "RLIMIT_STACK": 3, "RLIMIT_AS": 9, "RLIM_INFINITY": -1}
DEFAULT_DEPTH = 1000
OWN_FRAMES = 60
SET_RECURSION_LIMIT = sys.setrecursionlimit  # The real one, even while a run inside another is shimmed twice.
# The Python versions of the cache and of the builtins take frames, on each call, that the program did not ask for.
CACHE_FRAMES = 1
REROUTED_FRAMES = 4


def nothing(*_: object) -> None:
    return None


class ProcessExit(SystemExit):
    """From `os._exit`, which unlike `exit` ends more than its thread."""


def exit_process(status: int) -> None:
    raise ProcessExit(status)


def run_at_once(thread: threading.Thread) -> None:
    try:
        thread.run()
    except ProcessExit:
        raise
    except SystemExit:
        pass


class AnyArray(type):
    """A slice or a product of a `WideArray` is a plain array."""

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, WideArray.__bases__[0]) if cls is WideArray else super().__instancecheck__(value)


class WideArray(array.array, metaclass=AnyArray):  # type: ignore[type-arg]
    """C's `long` has 64 bits on a judge."""

    __slots__ = ()

    def __new__(cls, typecode: str, /, *items: Any, **_: Any) -> "WideArray":
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)


WideArray.__name__ = "array"  # For `repr`.


class Shims:
    """Replaces parts of the standard library. The `InterpreterSnapshot` that it is given puts them back."""

    def __init__(self, snapshot: InterpreterSnapshot, main: ModuleType, rerouted: bool) -> None:
        self.at_exit: list[Callable[[], object]] = []
        self._snapshot, self._main = snapshot, main
        self._import, self._open = builtins.__import__, builtins.open
        self._depth, self._frames_per_call, self._caches = DEFAULT_DEPTH, 1 + REROUTED_FRAMES * rerouted, False
        self._cache_wrapper = unaccelerated("functools")._lru_cache_wrapper
        replacements: dict[ModuleType, dict[str, object]] = {
            builtins: {"__import__": self.import_module, "open": self.open, **HELPERS},
            sys: {
                "maxsize": JUDGE_MAXSIZE,
                "argv": ["main.py"],
                "setrecursionlimit": self.set_depth,
                "getrecursionlimit": lambda: self._depth,
            },
            os: {"_exit": exit_process},
            array: {"array": WideArray},
            atexit: {"register": self.register},
            functools: {"_lru_cache_wrapper": self.cache_wrapper},
            # Contestants start one thread, only to get a deep stack. There are none here, so it runs at once.
            threading: {"stack_size": nothing},
        }
        for module, attributes in replacements.items():
            snapshot.watch(module, classes=module is threading)
            vars(module).update(attributes)
        for name, method in (("start", run_at_once), ("join", nothing)):
            setattr(threading.Thread, name, method)
        resource = ModuleType("resource")
        vars(resource).update(RLIMITS, setrlimit=nothing, getrlimit=lambda _: (-1, -1))
        sys.modules.update(__main__=main, resource=resource)
        self.set_depth(DEFAULT_DEPTH)

    def import_module(self, name: str, globals: Any = None, *rest: Any, **options: Any) -> ModuleType:
        if globals is not None and globals is not vars(self._main):
            return self._import(name, globals, *rest, **options)
        sys.maxsize = OWN_MAXSIZE  # A library may size its buffers by it.
        try:
            module = self._import(name, globals, *rest, **options)
        except ModuleNotFoundError as error:
            # Pyodide's own message advises an installer that this site does not have.
            raise ModuleNotFoundError(f"No module named {error.name or name!r}", name=error.name or name) from None
        finally:
            sys.maxsize = JUDGE_MAXSIZE
        # The site's own modules keep caches and counters that must stay in step with each other.
        if isinstance(module, ModuleType) and module is not self._main:
            self._snapshot.watch(module, classes=not name.startswith("solutions"))
        return module

    def open(self, file: Any, *rest: Any, **options: Any) -> Any:
        return self._open(os.dup(DEVICES[file]) if file in DEVICES else file, *rest, **options)

    def register(self, function: Callable[..., object], /, *arguments: Any, **options: Any) -> Callable[..., object]:
        self.at_exit.append(functools.partial(function, *arguments, **options))
        return function

    def set_depth(self, depth: int) -> None:
        frames = self._frames_per_call + CACHE_FRAMES * self._caches
        SET_RECURSION_LIMIT(min(depth * frames + OWN_FRAMES, 2**31 - 1))
        self._depth = depth

    def cache_wrapper(self, *arguments: Any) -> Any:
        self._caches = True
        self.set_depth(self._depth)
        return self._cache_wrapper(*arguments)
