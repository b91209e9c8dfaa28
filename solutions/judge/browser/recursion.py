"""Deep recursion in the browser.

A call from Python to Python costs no machine stack. One that passes through C does, and the browser allows only a few
hundred of those before it kills the interpreter. Game code recurses through C by way of `@cache`, and of builtins that
take a function or a generator, as in `max(map(f, moves))`. So both are replaced by plain Python.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from solutions.judge.browser.plain import contains, drained, generator, plain

HELPERS: dict[str, Callable[..., Any]] = {
    "__plain__": plain,
    "__drained__": drained,
    "__among__": contains,
    "__generator__": generator,
}
LAZY = {
    "map",
    "filter",
    "zip",
    "enumerate",
    "chain",
    "from_iterable",
    "starmap",
    "iter",
    "partial",
    "cache",
    "lru_cache",
}
"""What these return runs their arguments later."""


def names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in ast.walk(tree)}


def called_name(call: ast.Call) -> str:
    callee = call.func
    return called_name(callee) if isinstance(callee, ast.Call) else getattr(callee, "id", getattr(callee, "attr", ""))


def definitions(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.AST]]:
    """Each name that stands for code to be run later, with that code."""
    for node in nodes:
        match node:
            case ast.FunctionDef(name):
                yield name, node
            case ast.Assign([ast.Name(name) | ast.Attribute(attr=name)], value) if is_deferred(value):
                yield name, value


def is_deferred(node: ast.AST) -> bool:
    return isinstance(node, ast.Lambda | ast.GeneratorExp) or (isinstance(node, ast.Call) and called_name(node) in LAZY)


def is_lazy(function: ast.FunctionDef) -> bool:
    """Whether a call of it may leave work to be done later."""
    return any(
        isinstance(node, ast.Yield | ast.YieldFrom)
        or (isinstance(node, ast.Return) and node.value and is_deferred(node.value))
        for node in ast.walk(function)
    )


def may_bisect_a_range(call: ast.Call) -> bool:
    """In C, that fails on a range of more than 2**31 numbers."""
    has_key = any(keyword.arg == "key" for keyword in call.keywords)
    return called_name(call).startswith("bisect") and (has_key or "range" in names_in(call))


def on_a_cycle(mentions: dict[str, set[str]]) -> set[str]:
    """The names that lead back to themselves, directly or not."""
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


class Rerouter(ast.NodeTransformer):
    """Wherever a function or a generator that can recurse is handed to C, hands it to plain Python instead.

    It goes by names alone. A wrong guess costs a little time, since the helpers look at the real objects.
    """

    def __init__(self, tree: ast.AST) -> None:
        nodes = list(ast.walk(tree))
        functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        mentions: dict[str, set[str]] = defaultdict(set)
        for name, code in definitions(nodes):
            mentions[name] |= names_in(code)
        self._recursive = on_a_cycle(mentions)
        self._generators = {name for name in self._recursive & functions.keys() if is_lazy(functions[name])}
        self._only_iterates = names_in(tree).isdisjoint({"send", "throw"})
        # In `mex(grundy(p) for p in moves)`, the recursion goes on inside `mex`, under its parameter's name.
        calls = [node for node in nodes if isinstance(node, ast.Call) and called_name(node) in functions]
        known = 0
        while known < len(self._recursive):
            known = len(self._recursive)
            for call in filter(self._is_handed_recursion, calls):
                parameters = functions[called_name(call)].args
                self._recursive |= {each.arg for each in parameters.args + parameters.kwonlyargs} - {"self"}

    def _can_recurse(self, node: ast.AST) -> bool:
        """Whether the value is a function or an iterator that leads back into a recursion."""
        if isinstance(node, ast.Call) and called_name(node) in self._generators:
            return True
        if isinstance(node, ast.Name | ast.Attribute):
            return getattr(node, "id", getattr(node, "attr", "")) in self._recursive
        return is_deferred(node) and bool(names_in(node) & self._recursive)

    def _is_handed_recursion(self, call: ast.Call) -> bool:
        return any(map(self._can_recurse, [*call.args, *(keyword.value for keyword in call.keywords)]))

    def visit(self, node: ast.AST) -> ast.AST:
        # Decided first: once its parts are rewritten, a node no longer looks like what it was.
        match node:
            case ast.Call():
                affected = self._is_handed_recursion(node) or may_bisect_a_range(node)
            case (
                ast.Starred(value, ast.Load())
                | ast.Assign([ast.Tuple() | ast.List()], value)
                | ast.AugAssign(_, ast.Add(), value)
                | ast.For(_, value)
                | ast.comprehension(_, value)
                | ast.Expr(ast.YieldFrom(value))
                | ast.Compare(_, [ast.In() | ast.NotIn()], [value])
            ):
                affected = self._can_recurse(value)
            case _:
                affected = False
        self.generic_visit(node)
        match node:
            case ast.Call() if affected:
                node.func = helper("__plain__", node.func)
            case ast.Starred() | ast.Assign() | ast.AugAssign() if affected:
                node.value = helper("__drained__", node.value)
            case ast.For() | ast.comprehension() if affected:
                node.iter = helper("__generator__", node.iter)
            case ast.Expr(ast.YieldFrom(value)) if affected and self._only_iterates:
                return yield_each(value)
            case ast.Compare(item, [operator], [items]) if affected:
                found = helper("__among__", item, items)
                return found if isinstance(operator, ast.In) else ast.copy_location(ast.UnaryOp(ast.Not(), found), node)
        return node


def helper(name: str, *arguments: ast.expr) -> ast.expr:
    callee = ast.copy_location(ast.Name(name, ast.Load()), arguments[0])
    return ast.copy_location(ast.Call(callee, list(arguments), []), arguments[0])


def yield_each(items: ast.expr) -> ast.For:
    """In place of `yield from`, since closing a chain of those before its end recurses in C."""
    body: list[ast.stmt] = [ast.Expr(ast.Yield(ast.Name("__item__", ast.Load())))]
    loop = ast.For(ast.Name("__item__", ast.Store()), helper("__generator__", items), body, [])
    return ast.fix_missing_locations(ast.copy_location(loop, items))


def compile_for_depth(source: str, filename: str) -> CodeType:
    """Compile, keeping every line number. Only the places through which a function recurses are changed."""
    try:
        tree = ast.parse(source, filename)
        Rerouter(tree).visit(tree)
        return compile(tree, filename, "exec", dont_inherit=True)
    except RecursionError:  # A table written as hundreds of `elif` is too deep to rewrite, but not to run.
        return compile(source, filename, "exec", dont_inherit=True)


def is_rerouted(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return not HELPERS.keys().isdisjoint(code.co_names) or any(map(is_rerouted, inner))
