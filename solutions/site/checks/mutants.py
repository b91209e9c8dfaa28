"""Small slips, put into a Python solution one at a time. Inputs that let one through would let a reader's through."""

import ast
import math
import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from types import CodeType
from typing import Any

from solutions.problems import Problem

HARMLESS_FILE = "harmless.toml"
ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.Pow)
CONSUMERS = ("all", "any", "max", "min", "sorted", "sum", "reduce", "accumulate")
FLIPPED: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
LOOP_LIMITS = (10, 1000, 2**16)


def wrapped(bits: int, value: Any) -> Any:
    half = 1 << (bits - 1)
    return (value + half) % (2 * half) - half if type(value) is int else value


def rounded(value: Any) -> Any:
    return int(float(value)) if type(value) is int else value


def all_but_last(items: Iterable[Any]) -> Iterator[Any]:
    return (item for item, _ in pairwise(items))


def float_sqrt(value: int) -> int:
    return int(math.sqrt(value))


SLIPS = {function.__name__: function for function in (wrapped, rounded, all_but_last, float_sqrt, islice)}
PRELUDE = f"from {__name__} import SLIPS as __slips__"


@dataclass(frozen=True)
class Mutant:
    name: str
    node: int = -1
    """The place, in `ast.walk` order, of the node that `edit` replaces."""
    edit: Callable[[Any], ast.AST] = lambda node: node
    misread: Callable[[int], int] | None = None
    """Applied to each number of the input."""


def slip(name: str, *arguments: ast.expr | int) -> ast.expr:
    values = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.Call(ast.parse(f"__slips__[{name!r}]", mode="eval").body, values, [])


def on_value(change: Callable[[ast.expr], ast.expr]) -> Callable[[Any], ast.AST]:
    """An edit of what an expression, or an assignment such as `+=`, comes to."""

    def edit(node: ast.expr | ast.stmt) -> ast.AST:
        if isinstance(node, ast.AugAssign):
            target = ast.parse(ast.unparse(node.target), mode="eval").body
            return ast.Assign([node.target], change(ast.BinOp(target, node.op, node.value)))
        if isinstance(node, ast.Assign):
            return ast.Assign(node.targets, change(node.value))
        assert isinstance(node, ast.expr)
        return change(node)

    return edit


def called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def constant(node: ast.AST) -> float | None:
    """The value of `10**18` or `float("inf")`."""
    text = ast.unparse(node) if isinstance(node, ast.expr) else ""
    if text in ("inf", "math.inf", "float('inf')") and not isinstance(getattr(node, "ctx", None), ast.Store):
        return math.inf
    return int(eval(text)) if re.fullmatch(r"\d[\d *+<()-]*", text) else None


Edits = Iterator[tuple[str, Callable[[Any], ast.AST]]]


def narrowings(node: ast.AST, largest: int) -> Edits:
    operator = getattr(node, "op", None) if isinstance(node, ast.BinOp | ast.AugAssign) else None
    widths: tuple[int, ...] = ()
    if isinstance(operator, ARITHMETIC) or called(node) == "sum":
        widths = (32, 64) if largest >= 2**31 else (32,)
        yield "float", on_value(lambda value: slip("rounded", value))
    elif isinstance(operator, ast.BitXor) or (called(node) == "reduce" and "xor" in ast.unparse(node)):
        widths = (6, 16, 32) if largest >= 2**31 else (6, 16)
    elif isinstance(node, ast.BinOp) and isinstance(operator, ast.FloorDiv) and largest > 2**53:
        yield "float", on_value(lambda value: slip("rounded", value))
    elif called(node) == "isqrt":
        yield "float", lambda call: slip("float_sqrt", *call.args)
    for bits in widths:
        yield f"int{bits}", on_value(lambda value, bits=bits: slip("wrapped", bits, value))  # type: ignore[misc]


def shortenings(largest: int) -> Edits:
    yield "all but last", lambda items: slip("all_but_last", items)
    for limit in (each for each in LOOP_LIMITS if each < largest):
        yield f"first {limit}", lambda items, limit=limit: slip("islice", items, limit)  # type: ignore[misc]


def capped(loop: ast.While, limit: int) -> ast.AST:
    leave = ast.If(ast.UnaryOp(ast.Not(), loop.test), [ast.Break()], [])
    rounds = ast.parse(f"range({limit})", mode="eval").body
    return ast.For(ast.Name("__round__", ast.Store()), rounds, [leave, *loop.body], [])


def smaller_constants(value: float) -> Edits:
    options = (10**9, 10**14) if value >= 10**15 else (int(value) // 2, int(value) - 1) if value >= 50 else ()
    for smaller in options:
        yield f"{smaller} for", lambda _, smaller=smaller: ast.Constant(smaller)  # type: ignore[misc]


def flips(node: ast.Compare) -> Edits:
    def flip(index: int, sign: type[ast.cmpop]) -> Callable[[ast.Compare], ast.AST]:
        return lambda each: ast.Compare(
            each.left, [*each.ops[:index], sign(), *each.ops[index + 1 :]], each.comparators
        )

    for index, operator in enumerate(node.ops):
        if sign := FLIPPED.get(type(operator)):
            yield f"flip to {SIGNS[sign]}", flip(index, sign)


def loop_sources(tree: ast.AST) -> set[ast.AST]:
    """The expressions whose items a loop or a function such as `sum` goes through."""
    found: set[ast.AST] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.For | ast.comprehension):
            found.add(node.iter)
        elif (
            isinstance(node, ast.Call)
            and called(node) in CONSUMERS
            and len(node.args) == 1 + (called(node) == "reduce")
        ):
            found.add(node.args[-1])
    return {node for node in found if not isinstance(node, ast.GeneratorExp | ast.Tuple)}


def left_alone(tree: ast.AST) -> tuple[set[ast.AST], set[ast.AST]]:
    """The parts of constants; and index arithmetic, which no width of integer can spoil."""
    parts = {inner for node in ast.walk(tree) if constant(node) is not None for inner in list(ast.walk(node))[1:]}
    indices: list[ast.AST] = [node.slice for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    indices += [node for node in ast.walk(tree) if called(node) == "range"]
    indices += [node for node in ast.walk(tree) if isinstance(node, ast.BinOp) and isinstance(node.left, ast.List)]
    return parts, {inner for node in indices for inner in ast.walk(node)}


def edits_of(source: str, largest: int) -> Iterator[Mutant]:
    tree = ast.parse(source)
    loops, (parts, indices) = loop_sources(tree), left_alone(tree)
    for place, node in enumerate(ast.walk(tree)):
        edits: list[tuple[str, Callable[[Any], ast.AST]]] = []
        if node in parts:
            continue
        if (value := constant(node)) is not None:
            edits += smaller_constants(value)
        elif isinstance(node, ast.Compare):
            edits += flips(node)
        elif isinstance(node, ast.While) and not node.orelse:
            edits += [(f"first {n}", lambda loop, n=n: capped(loop, n)) for n in LOOP_LIMITS if n < largest]
        elif node not in indices:
            edits += narrowings(node, largest)
        if node in loops:
            edits += shortenings(largest)
        for kind, edit in edits:
            yield Mutant(f"{kind}: {ast.unparse(node).splitlines()[0].rstrip(':')}", place, edit)


def misreadings(largest: int) -> Iterator[Mutant]:
    for bits in sorted({each for each in (16, 32, largest.bit_length() - 1) if 8 <= each < largest.bit_length()}):
        yield Mutant(f"low {bits} bits: the input", misread=(2**bits).__rmod__)
    if largest > 10**6:
        yield Mutant("at most 10^6: the input", misread=lambda number: min(number, 10**6))
    if largest > 2**53:
        yield Mutant("float: the input", misread=rounded)


def mutants_of(problem: Problem) -> list[Mutant]:
    bounds = (high for chain in problem.spec.constraints for _, high, _ in chain.comparisons())
    largest = max(bound for bound in bounds if isinstance(bound, int))
    seen: Counter[str] = Counter()
    found = []
    for mutant in (*(() if problem.interactor else misreadings(largest)), *edits_of(problem.solution.source, largest)):
        seen[mutant.name] += 1
        found.append(replace(mutant, name=f"{mutant.name} #{seen[mutant.name]}") if seen[mutant.name] > 1 else mutant)
    return found


def mutated(source: str, mutants: Sequence[Mutant]) -> CodeType:
    tree = ast.parse(source)
    places = {node: place for place, node in enumerate(ast.walk(tree))}

    class Editor(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            edited = self.generic_visit(node)
            for mutant in mutants:
                # Several edits can wrap one value, but a loop or a call can be rewritten only once.
                if mutant.node == places[node] and not (isinstance(node, ast.While) and edited is not node):
                    edited = mutant.edit(edited)
            return edited

    return compile(f"{PRELUDE}\n{ast.unparse(ast.fix_missing_locations(Editor().visit(tree)))}", "mutant", "exec")


def harmless_patterns(problem: Problem) -> dict[str, str]:
    """From a mutant's name, in which * stands for any text, to the reason that it is still a right program."""
    path = problem.folder / HARMLESS_FILE
    return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}


def matching(patterns: Iterable[str], mutants: Sequence[Mutant]) -> list[Mutant]:
    # A star between spaces is a product.
    listed = [re.compile(".*".join(map(re.escape, re.split(r"^\*|\*$|\*(?=:)", pattern)))) for pattern in patterns]
    return [mutant for mutant in mutants if any(pattern.fullmatch(mutant.name) for pattern in listed)]
