"""Deep recursion in the browser.

A call from Python to Python costs no machine stack. One that passes through C does, and the browser allows only a few
hundred of those before it kills the interpreter. Game code recurses through C in two common ways, `@cache` and
`any(... for ...)`, so both are replaced by plain Python.
"""

import ast
import functools
import importlib.util
import sys
from collections.abc import Callable, Iterable
from types import CodeType
from typing import Any

CONSUMERS = {"sum", "min", "max", "set", "frozenset", "list", "tuple", "sorted"}


def plain_any(items: Iterable[object]) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def plain_all(items: Iterable[object]) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


HELPERS = {"__plain_any__": plain_any, "__plain_all__": plain_all}


@functools.cache
def plain_cache_wrapper() -> Callable[..., Any]:
    """The standard library's own Python version of `lru_cache`, which its C version normally hides."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    accelerator, sys.modules["_functools"] = sys.modules["_functools"], None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(module)
    finally:
        sys.modules["_functools"] = accelerator
    wrapper: Callable[..., Any] = module._lru_cache_wrapper
    return wrapper


def names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)}


def recursive_functions(functions: list[ast.FunctionDef]) -> set[str]:
    """The names of the functions that can come to call themselves, directly or not."""
    mentions = {function.name: names_in(function) for function in functions}
    found = set()
    for name in mentions:
        reached: set[str] = set()
        waiting = [name]
        while waiting:
            for callee in (mentions[waiting.pop()] & mentions.keys()) - reached:
                reached.add(callee)
                waiting.append(callee)
        if name in reached:
            found.add(name)
    return found


def compile_for_depth(source: str, filename: str) -> CodeType:
    """Compile, keeping every line number. Only generators through which a function recurses are changed."""
    tree = ast.parse(source, filename)
    nodes = list(ast.walk(tree))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    recursive = recursive_functions(functions)
    redefined = {function.name for function in functions}
    redefined |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    redefined |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) as callee, [ast.GeneratorExp(item, loops) as generator]):
                if name in redefined or not names_in(generator) & recursive:
                    continue
                if name in ("any", "all"):
                    callee.id = f"__plain_{name}__"
                elif name in CONSUMERS:
                    node.args = [ast.copy_location(ast.ListComp(item, loops), generator)]
    return compile(tree, filename, "exec", dont_inherit=True)
