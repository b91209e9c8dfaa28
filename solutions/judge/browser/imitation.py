"""Make the browser's Python look like an online judge's, for the length of one run."""

import atexit
import builtins
import functools
import os
import sys
import threading
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

from solutions.judge.browser.pristine import Pristine
from solutions.judge.browser.recursion import HELPERS, plain_cache_wrapper

DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
# Programs use sys.maxsize as infinity, and the browser's 2**31 - 1 is smaller than their answers.
JUDGE_MAXSIZE = 2**63 - 1
OWN_MAXSIZE = sys.maxsize
DEFAULT_DEPTH = 1000
OWN_FRAMES = 40


class Unavailable(ModuleNotFoundError):
    """The program imports something that the browser's Python does not have."""


def nothing(*_: object) -> None:
    return None


class Imitation:
    """Replaces parts of the standard library. The `Pristine` that it is given puts them back."""

    def __init__(self, pristine: Pristine, main: ModuleType) -> None:
        self.at_exit: list[Callable[[], object]] = []
        self._pristine, self._main = pristine, main
        self._import, self._open, self._set_limit = builtins.__import__, builtins.open, sys.setrecursionlimit
        self._depth, self._frames_per_call = DEFAULT_DEPTH, 1
        self._cache_wrapper = plain_cache_wrapper()
        replacements: dict[ModuleType, dict[str, object]] = {
            builtins: {"__import__": self.import_module, "open": self.open, **HELPERS},
            sys: {
                "maxsize": JUDGE_MAXSIZE,
                "argv": ["main.py"],
                "setrecursionlimit": self.set_depth,
                "getrecursionlimit": lambda: self._depth,
            },
            os: {"_exit": sys.exit},
            atexit: {"register": self.register},
            functools: {"_lru_cache_wrapper": self.cache_wrapper},
            # Contestants start one thread, only to get a deep stack. There are none here, so it runs at once.
            threading: {"stack_size": nothing},
        }
        for module, attributes in replacements.items():
            pristine.watch(module, classes=module is threading)
            vars(module).update(attributes)
        for name, method in (("start", lambda thread: thread.run()), ("join", nothing)):
            setattr(threading.Thread, name, method)
        resource = SimpleNamespace(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=nothing, getrlimit=lambda _: (-1, -1))
        sys.modules.update(__main__=main, resource=resource)  # type: ignore[call-overload]
        self.set_depth(DEFAULT_DEPTH)

    def import_module(self, name: str, globals: Any = None, *rest: Any, **options: Any) -> ModuleType:
        if globals is not None and globals is not vars(self._main):
            return self._import(name, globals, *rest, **options)
        sys.maxsize = OWN_MAXSIZE  # A library may size its buffers by it.
        try:
            module = self._import(name, globals, *rest, **options)
        except ModuleNotFoundError as error:
            # Pyodide's own message advises an installer that this site does not have.
            raise Unavailable(f"No module named {error.name or name!r}", name=error.name or name) from None
        finally:
            sys.maxsize = JUDGE_MAXSIZE
        # The site's own modules keep caches and counters that must stay in step with each other.
        if isinstance(module, ModuleType) and module is not self._main:
            self._pristine.watch(module, classes=not name.startswith("solutions"))
        return module

    def open(self, file: Any, *rest: Any, **options: Any) -> Any:
        return self._open(os.dup(DEVICES[file]) if file in DEVICES else file, *rest, **options)

    def register(self, function: Callable[..., object], /, *arguments: Any, **options: Any) -> Callable[..., object]:
        self.at_exit.append(functools.partial(function, *arguments, **options))
        return function

    def set_depth(self, depth: int) -> None:
        self._set_limit(min(depth * self._frames_per_call + OWN_FRAMES, 2**31 - 1))
        self._depth = depth

    def cache_wrapper(self, *arguments: Any) -> Any:
        # The Python version of the cache takes a frame of its own on each call, which the program did not ask for.
        self._frames_per_call = 2
        self.set_depth(self._depth)
        return self._cache_wrapper(*arguments)
