"""Turn parsed TOML into dataclasses, naming the key of anything that does not fit.

Pydantic would do this, but the problems also load in the browser, where only the standard library exists.
"""

import tomllib
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

KINDS = {str: "a string", int: "an integer", float: "a number", bool: "true or false", list: "a list", dict: "a table"}

Record = TypeVar("Record")


class BadKey(ValueError):
    def __init__(self, key: str, reason: str) -> None:
        super().__init__(f"key '{key}': {reason}")


def expect(kind: type, value: Any, key: str) -> Any:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise BadKey(key, f"expected {KINDS[kind]}, found {value!r}")
    return value


def convert(kind: Any, value: Any, key: str = "") -> Any:
    """Check `value` against the annotation `kind`, and build it."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return convert(next(option for option in arguments if option is not NoneType), value, key)
    if origin is Literal:
        if not any(value == option and type(value) is type(option) for option in arguments):
            raise BadKey(key, f"expected one of {', '.join(map(repr, arguments))}, found {value!r}")
        return value
    if origin is tuple:
        return tuple(convert(arguments[0], item, f"{key}[{i}]") for i, item in enumerate(expect(list, value, key), 1))
    if origin is dict:
        return {name: convert(arguments[1], item, f"{key}.{name}") for name, item in expect(dict, value, key).items()}
    if hasattr(kind, "parse"):
        text = expect(str, value, key)
        try:
            return kind.parse(text)
        except ValueError as error:
            raise BadKey(key, str(error)) from None
    if is_dataclass(kind):
        return build(kind, expect(dict, value, key), f"{key}." if key else "")
    return expect(kind, value, key)


def build(kind: Any, table: dict[str, Any], prefix: str) -> Any:
    annotations = get_type_hints(kind)
    for name in table:
        if name not in annotations:
            raise BadKey(prefix + name, f"unknown; the keys here are {', '.join(annotations)}")
    for field in fields(kind):
        if field.name not in table and field.default is MISSING and field.default_factory is MISSING:
            raise BadKey(prefix + field.name, "missing")
    return kind(**{name: convert(annotations[name], value, prefix + name) for name, value in table.items()})


def read_toml(
    kind: type[Record], path: Path, error: type[Exception], check: Callable[[Record], None] = lambda _: None
) -> Record:
    """Any fault, a BadKey from `check` too, is raised as an `error` that names the file."""
    try:
        record: Record = convert(kind, tomllib.loads(path.read_text(encoding="utf-8-sig")))
        check(record)
    except FileNotFoundError:
        raise error(f"{path}: the file is missing") from None
    except UnicodeDecodeError:
        raise error(f"{path}: not UTF-8; save it again in that encoding") from None
    except (tomllib.TOMLDecodeError, BadKey) as fault:
        raise error(f"{path}: {fault}") from None
    return record
