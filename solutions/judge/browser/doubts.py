"""Where Python in the page differs from a judge's. A failure that such a difference may explain gets no verdict."""

import ast
import errno
import re
from collections.abc import Iterator

from solutions.games.language import tr

OVER_32_BITS = re.compile(
    r"C s?size_t$|index-sized|'[lLnNP]' format|format '[lLnNP]'|sys\.maxsize|MAX_PREC|MAX_EMAX|MIN_EMIN"
)
NO_SYSTEM = re.compile(
    r"start new thread|stack switch|dynamic lib|multiprocessing\.synchronize|(?:module|from) '(?:signal|resource)'"
    r"|No such file or directory: 'main\.py'"
)
NARROW_TYPES = {"c_long", "c_ulong", "c_size_t", "c_ssize_t", "hash_info"}
TAKES_FORMAT = {"cast", "calcsize", "Struct", "pack", "pack_into", "unpack", "unpack_from", "iter_unpack"}
NARROW_FORMAT = re.compile(r"(?![<>=!]).*[lLnNP]")
WAITING = {"Timer", "Queue", "SimpleQueue", "Event", "Condition", "Semaphore", "Barrier"}


def narrow_numbers() -> str:
    return tr(
        "Sizes, indices, hashes and C's `long` have 32 bits in a browser's Python, and 64 on a judge.",
        "長さ、添字、ハッシュ値、C の `long` は、ジャッジでは 64 ビットですが、ブラウザ上の Python では 32 ビットです。",
    )


def no_system() -> str:
    return tr(
        "It needs an operating system. This page has no processes, signals or shared libraries, and only one thread.",
        "OS の機能を使っています。このページにはプロセスもシグナルも共有ライブラリもなく、スレッドは 1 つだけです。",
    )


def deep_nesting() -> str:
    return tr(
        "Its code or data is nested more deeply than the browser's stack allows.",
        "コードかデータの入れ子が深く、ブラウザのスタックの上限を超えました。",
    )


def error_doubt(error: BaseException) -> str:
    """Why a judge's Python might not have raised this."""
    message = str(error) if type(error).__module__ != "__main__" else ""  # The reader's own `__str__` may never end.
    # No list that fits in the memory has an index of 32 bits.
    if OVER_32_BITS.search(message) and not isinstance(error, IndexError):
        return narrow_numbers()
    is_refused = isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENOEXEC)
    if is_refused or NO_SYSTEM.search(message):
        return no_system()
    return deep_nesting() if isinstance(error, RecursionError) and "Stack overflow" in message else ""


def outside_hash_methods(tree: ast.AST) -> Iterator[ast.AST]:
    """Any width will do in `__hash__`, since a dictionary goes on to compare the keys."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += (child for child in ast.iter_child_nodes(node) if getattr(child, "name", "") != "__hash__")


def source_doubt(source: str) -> str:
    """Why the program might go wrong here without any error."""
    try:
        tree = ast.parse(source.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"))
    except RecursionError:
        return ""
    used, bound, has_narrow_format = set(), set(), False
    for node in outside_hash_methods(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.arg(name):
                bound.add(name)
            case ast.Name(name) | ast.alias(name, str()):
                used.add(name)
            case ast.Attribute(attr=name) if name != "hash":
                used.add(name)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *_]) if name in TAKES_FORMAT:
                texts = [each.value for each in ast.walk(first) if isinstance(each, ast.Constant)]
                has_narrow_format |= bool(NARROW_FORMAT.match("".join(map(str, texts))))
    used -= bound
    if has_narrow_format or used & {"hash", *NARROW_TYPES}:
        return narrow_numbers()
    if used & {"ThreadPoolExecutor", "system"} or (used & {"Thread", "Timer"} and used & WAITING):
        return no_system()
    return ""
