"""g++ works out `acos(-1)` while it compiles, and Clang does not. Such a `constexpr` is made a plain `const`."""

import re

MATH_CALL = re.compile(
    r"(?<![.\w])((?:a?(?:sin|cos|tan)|atan2|sqrt|cbrt|pow|exp2?|log(?:2|10)?|ceil|floor|round|hypot|f?abs)[fl]?)\s*\("
)
CONSTANT = re.compile(r"\bconstexpr\b([\w\s:]+=[^;{}]*;)")
REAL_CONSTANT = re.compile(r"\bconst\s+(?:long\s+)?(?:double|float)\s+(\w+)")
FIXED_VALUE = re.compile(r"\bconst(?:expr)?\b[\w\s:]+=([^;]*);|\[([^\];]*)\]|\b(?:bitset|array)<([^;]*)>")


def library_calls(text: str, source: str) -> list[str]:
    """The functions of <cmath> in `text`, but for those that the program defines for itself."""
    return [name for name in MATH_CALL.findall(text) if not re.search(rf"\bconstexpr\b[\w\s:]*\s{name}\s*\(", source)]


def relaxed(source: str) -> str:
    """Every line and column keeps its number."""
    unknown: set[str] = set()

    def relax(constant: re.Match[str]) -> str:
        if not library_calls(constant[1], source) and unknown.isdisjoint(re.findall(r"\w+", constant[1])):
            return constant[0]
        unknown.update(re.findall(r"(\w+)\s*=(?!=)", constant[1]))
        return "const".ljust(len("constexpr")) + constant[1]

    return CONSTANT.sub(relax, source)


def has_computed_constant(code: str) -> bool:
    """Whether a constant, an array's size or a template's argument takes a value that Clang leaves for later."""
    reals = set(REAL_CONSTANT.findall(code))
    return any(
        library_calls(each, code) or not reals.isdisjoint(re.findall(r"\w+", each))
        for each in map("".join, FIXED_VALUE.findall(code))
    )
