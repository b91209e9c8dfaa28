"""Undo what a program changed in the interpreter, so that the next run starts as a new process would."""

import builtins
import gc
import os
import random
import shutil
import sys
import tempfile
from contextlib import suppress
from types import ModuleType
from typing import Any

IMMUTABLE_TYPE = 1 << 8
MISSING = object()


def is_imported(value: object) -> bool:
    return isinstance(value, ModuleType) and value.__spec__ is not None


class InterpreterSnapshot:
    """Made before a run; `restore` puts everything back."""

    def __init__(self) -> None:
        self._attributes: dict[Any, dict[str, Any]] = {builtins: dict(vars(builtins))}
        self._watched: set[tuple[ModuleType, bool]] = set()
        self._modules = dict(sys.modules)
        self._path = list(sys.path)
        self._environment = dict(os.environ)
        self._settings = sys.getrecursionlimit(), sys.get_int_max_str_digits(), gc.get_threshold()
        self._home = os.getcwd()
        self._folder = tempfile.mkdtemp()
        os.chdir(self._folder)

    def watch(self, module: ModuleType, classes: bool = False) -> None:
        """Remember a module's attributes, and if asked those of its classes, before the program can change them."""
        if (module, classes) in self._watched:  # An import inside a function comes here on every call.
            return
        self._watched.add((module, classes))
        self._attributes.setdefault(module, dict(vars(module)))
        for value in list(vars(module).values()) if classes else ():
            if isinstance(value, type) and not value.__flags__ & IMMUTABLE_TYPE:
                self._attributes.setdefault(value, dict(vars(value)))

    def restore_attributes(self) -> None:
        builtins.__dict__.update(self._attributes[builtins])  # First, since the rest of this needs them.
        for owner, saved in self._attributes.items():
            current = owner.__dict__
            for name, value in saved.items():
                if current.get(name, MISSING) is not value:
                    setattr(owner, name, value)
            for name in current.keys() - saved.keys():
                is_submodule = is_imported(current[name]) and current[name].__name__ == f"{owner.__name__}.{name}"
                if not is_submodule:
                    with suppress(AttributeError, TypeError):
                        delattr(owner, name)

    def restore(self) -> None:
        self.restore_attributes()
        depth, digits, thresholds = self._settings
        sys.setrecursionlimit(depth)
        sys.set_int_max_str_digits(digits)
        sys.settrace(None)
        sys.setprofile(None)
        sys.path[:] = self._path
        # What the program really imported stays loaded, since importing it again on every run would be slow.
        for name in sys.modules.keys() - self._modules.keys():
            if not is_imported(sys.modules[name]):
                del sys.modules[name]
        sys.modules.update(self._modules)
        gc.set_threshold(*thresholds)
        gc.enable()
        random.seed()
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        os.chdir(self._home)
        try:
            os.rmdir(self._folder)
        except OSError:
            shutil.rmtree(self._folder, ignore_errors=True)
