"""`long` and `size_t` have 64 bits on a judge and 32 in WebAssembly, so a program is respelt before it is compiled."""

import re
from itertools import pairwise

TOKEN = re.compile(
    r"""(?P<comment> //(?:\\\n|[^\n])* | /\*.*?\*/ )
      | (?P<string> (?:u8|[uUL])?R"(?P<mark>[^\s()\\]*)\(.*?\)(?P=mark)" | "(?:\\.|[^"\\\n])*" )
      | (?P<letter> '(?:\\.|[^'\\\n])*' )
      | (?P<number> \.?\d(?:'?\w|\.)* )
      | (?P<type> (?:(?:long|int|unsigned|signed|double|const|constexpr|static)\b(?:[ \t]+(?=\w))?)+ )
      | (?P<name> \w+ )""",
    re.VERBOSE | re.DOTALL,
)
LONG_NUMBER = re.compile(r"(0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)([uU]?[lL]|[lL][uU])")
LONG_FORMAT = re.compile(r"%%|(%[-+#\d.*]*)l(?=[diuoxX])")
# Its result may be cut short without harm, but the watch on `size_t` would take that for an overflow.
HASH_FUNCTION = re.compile(r"\bsize_t(?=\s+operator\s*\(\s*\))")
WIDE_NAMES = {
    "LONG_MAX": "LLONG_MAX",
    "LONG_MIN": "LLONG_MIN",
    "ULONG_MAX": "ULLONG_MAX",
    "ulong": "uint64_t",
    **dict.fromkeys(("ptrdiff_t", "ssize_t", "intptr_t"), "int64_t"),
    "uintptr_t": "uint64_t",
    # These give `unsigned long`, so on a judge `random() << 32` keeps its bits.
    "mt19937": "mersenne_twister_engine<unsigned long long, 32, 624, 397, 31, 0x9908b0df, 11, 0xffffffff, 7, "
    "0x9d2c5680, 15, 0xefc60000, 18, 1812433253>",
    **{
        name: f"linear_congruential_engine<unsigned long long, {factor}, 0, 2147483647>"
        for name, factor in (("minstd_rand", 48271), ("minstd_rand0", 16807), ("default_random_engine", 16807))
    },
    "to_ulong": "to_ullong",
    **{
        name: f"l{name}"
        for name in ("labs", "lround", "lroundl", "lroundf", "lrint", "lrintl", "lrintf", "ldiv", "ldiv_t")
    },
    **{name: f"{name}l" for name in ("stol", "stoul", "atol", "strtol", "strtoul")},
    **{f"__builtin_{name}l": f"__builtin_{name}ll" for name in ("popcount", "clz", "ctz", "ffs", "parity")},
    **{f"{sign}int_fast{bits}_t": f"{sign}int64_t" for sign in ("", "u") for bits in (16, 32)},
}

LONG_ALIAS = re.compile(r"\b(u?)int(?:64|_least64|_fast(?:16|32|64)|max)_t\b")
COMPARISON = r"(?:[<>=!]=|(?<![<>-])[<>](?![<>]))"
OBJECT = r"\w+(?:\[[^\]\"'\n]*\])*"
SIZE = r"(?:\.|->)(?:size|length)\(\)"
COMPARED_SIZE = re.compile(
    rf"{SIZE}(?=\s*{COMPARISON})|{COMPARISON}\s*{OBJECT}(?:(?:\.|->){OBJECT})*{SIZE}(?![.\[]|->)"
    rf"|(?:[<>]=|(?<!<)<)\s*size\({OBJECT}\)"  # Not after `>`, where it may declare a vector.
)
# `->*` binds less tightly than a cast and more than arithmetic, and a `size()` of the reader's own keeps its type.
WIDEN_SIZE = """struct __widen {};
template <class __T> constexpr auto operator->*(__T __n, __widen) {
    if constexpr (__is_same(__T, unsigned long)) return 0ULL + __n; else return __n;
}
#line 1
"""


def widened_token(token: re.Match[str]) -> str:
    text = token[0]
    if token["type"] and text.split().count("long") == 1 and "double" not in text:
        return text.replace("long", "long long")
    if token["number"] and (number := LONG_NUMBER.fullmatch(text)):
        return number[1] + number[2].upper().replace("L", "LL")
    if token["string"] and "%" in text:
        return LONG_FORMAT.sub(lambda found: f"{found[1]}ll" if found[1] else found[0], text)
    return WIDE_NAMES.get(text, text)


def with_wide_sizes(source: str) -> str:
    """On a judge, `-1LL < v.size()` is false, since a size is as wide as any signed number."""
    masked = TOKEN.sub(lambda token: " " * len(token[0]) if token["comment"] or token["string"] else token[0], source)
    if not (ends := [size.end() for size in COMPARED_SIZE.finditer(masked)]):
        return source
    return WIDEN_SIZE + "->*__widen()".join(source[start:end] for start, end in pairwise([0, *ends, len(source)]))


def widened(source: str) -> str:
    """Every line keeps its number."""
    return with_wide_sizes(HASH_FUNCTION.sub("uint64_t", TOKEN.sub(widened_token, source)))


def narrowed(source: str) -> str:
    """On a judge, `int64_t` is the very type of `end - begin`, and `uint64_t` that of `size()`. Here, too, if cut."""
    return LONG_ALIAS.sub(lambda alias: "size_t" if alias[1] else "ptrdiff_t", source)


def code_of(source: str) -> str:
    """Without comments, so that a word in one is not taken for a feature in use."""
    return TOKEN.sub(lambda token: " " if token["comment"] else token[0], source)
