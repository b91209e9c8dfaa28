"""Where C++ in the page differs from a judge's. A failure that such a difference may explain gets no verdict."""

import re

from solutions.games.language import tr
from solutions.judge.browser.cpp.constants import has_computed_constant

ATCODER_NAMES = (
    r"atcoder|\w*modint\w*|dsu|fenwick_tree|(?:lazy_)?segtree|convolution\w*|(?:mf|mcf|scc)_graph|two_sat"
    r"|pow_mod|inv_mod|crt|floor_sum|suffix_array|lcp_array|z_algorithm"
)
MISSING_LIBRARY = re.compile(
    r"'[^']*(?:/[^']*|\.h|\.hpp|stdfloat|generator|stacktrace|spanstream)' file not found"
    r"|\b__gnu_\w+|WASI lacks|only meant to be used on x86"
    r"|undefined symbol: (?!main\b|__main_|__original_main|vtable)\w+$"
    r"|undeclared identifier '(?:fork|pipe|alarm|popen|sigaction|syscall)'",
    re.MULTILINE,
)
ONLY_IN_GCC = re.compile(
    r"variable-sized object may not be initialized|char_traits<(?!char|wchar)|'_Find_(?:first|next)'"
    r"|(?:undeclared identifier|named|unknown type name) '(?:__\w+|_[A-Z]\w+)'|__float128|in asm\b|inline asm"
    r"|'(?:enumerate|cartesian_product|chunk|slide|stride|pairwise|adjacent|fold_right|fold_left_first)\w*' in namespace"
    r"|'(?:move_only_function|from_chars|M_[A-Z\d_]+l)'|struct _IO_FILE|__libcpp_random"
    r"|const_reference|__bit_reference|variably modified|__wrap_iter<.*\*'$|'(?:long|short) \w+' is invalid"
    r"|invalid operands to binary expression \('const \w+' and 'const ",  # libc++ sorts only by a const operator.
    re.MULTILINE,
)
NOT_CONSTANT = re.compile(r"constant expression|variable length array|in-class initializer|must have a constant size")
IMPLICIT_INT = re.compile(r"(?:^|[;}]|(?m:^#.*\n))\s*main\s*\(")
# The runtime sees none of these go wrong.
SHIFTED_SIZE = re.compile(
    r"size_t\W*1\W*<<|(?:size_t\s+operator[^;]*|size_t\W+[\w.]+\W*|size\(\)\s*)<<\s*(?:3[2-9]|[4-6]\d)\b"
)
FIND = r"\.r?find\w*\("
SIGN_TEST = r"\s*(?:<\s*0|>=\s*0|(?:[=!]=|>)\s*-1)"
NPOS_AS_MINUS_ONE = re.compile(
    rf"(?=.*\bstring\b)(?:(?=.*{FIND})(?=.*[=!]=\s*-1)(?!.*npos)|.*{FIND}[^;()]*\){SIGN_TEST}"
    rf"|.*\b(\w+)\s*=[^;=]*{FIND}.*(?:~\1\b|\b\1{SIGN_TEST}))",
    re.DOTALL,
)
LARGEST_SIZE = re.compile(r"\bSIZE_MAX\b|numeric_limits<size_t>|\bsize_t\s+\w+\s*=\s*(?:-1|\de\d\d)")
SAME_CALL_TWICE = re.compile(r"[(,]\s*(\w+)\(\)\s*,\s*\1\(\)\s*(?:,[^;{}]*)?\)")
THREADS_OR_FILES = re.compile(r"\b(?:j?thread(?:\s+\w+)?\s*[({]|async\s*\(|pthread_create)|\"/dev/std|\bfstat\b")
# A shift by 32 or more wraps around, even where the number is small.
HIGH_BITS = re.compile(r"(?=.*\b(?:3[2-9]|[45]\d|6[0-4])\b).*(?:>>\s*\w+\s*\)?\s*[&%]|<<=|>>=)", re.DOTALL)
BIG_NUMBER = re.compile(r"\d{10}")


def compile_doubt(code: str, errors: str) -> str:
    """Why g++ might accept what Clang has refused."""
    needs_atcoder = "atcoder/" in code and re.search(rf"'(?:atcoder::)?(?:{ATCODER_NAMES})\b", errors)
    if needs_atcoder or MISSING_LIBRARY.search(errors):
        return tr(
            "It needs a library or a header that this page does not have, such as the AtCoder Library or pb_ds.",
            "AtCoder Library や pb_ds など、このページにないライブラリやヘッダを使っています。",
        )
    if re.search(r"requirement '.*\b(?:unsigned long|void \*|long)\)", errors):
        return narrow_type()
    if re.search("memory too small|array is too large", errors):
        return large_arrays()
    if NOT_CONSTANT.search(errors) and has_computed_constant(code):
        return tr(
            "g++ computes `pow`, `sqrt` or a `const double` while it compiles, but this page's compiler (Clang) "
            "does not. Write that constant as a number.",
            "g++ は `pow`、`sqrt`、`const double` の値をコンパイル時に計算しますが、"
            "このページのコンパイラ（Clang）は計算しません。"
            "その定数は数値で書いてください。",
        )
    if ONLY_IN_GCC.search(errors) or IMPLICIT_INT.search(code):
        return tr(
            "It uses something that g++ allows, but this page's compiler (Clang with libc++) does not.",
            "g++ では使えても、このページのコンパイラ（Clang と libc++）では使えない書き方があります。",
        )
    return ""


def narrow_type(line: int | None = None) -> str:
    place = tr(f"On line {line}, a value did not fit. ", f"{line} 行目で値があふれました。") if line else ""
    return place + tr(
        "`size_t` and `long` have 32 bits in a browser, and 64 on a judge.",
        "`size_t` と `long` は、ジャッジでは 64 ビットですが、ブラウザでは 32 ビットです。",
    )


def deep_recursion() -> str:
    return tr(
        "It went deeper than the browser's stack allows: a few thousand calls. A judge allows far more. "
        "If this input needs no such depth, the recursion never ends.",
        "ブラウザのスタックの上限（数千段の呼び出し）を超えました。ジャッジではもっと深い再帰も動きます。"
        "この入力でそこまで深くならないはずなら、再帰が止まっていません。",
    )


def large_arrays() -> str:
    return tr(
        "Its arrays do not fit in the browser's memory. A judge counts only the part that is used.",
        "配列がブラウザのメモリに収まりません。ジャッジでは、実際に使った部分だけが数えられます。",
    )


def no_room() -> str:
    return tr("The browser could not give it enough memory.", "ブラウザが必要なメモリを確保できませんでした。")


class Doubts:
    """What one program's text suggests. `warnings` are the compiler's."""

    def __init__(self, code: str, warnings: str, has_narrow_long: bool) -> None:
        is_misprinted = re.search(r"(?:has type|aka) '(?:unsigned )?long'", warnings)
        self._stores_sizes = re.search(r"\bs?size_t\b(?!\s+operator|\s+\w+\s*=\s*[01]\s*;)", code)
        is_shifted = SHIFTED_SIZE.search(code) or (self._stores_sizes and HIGH_BITS.match(code))
        is_unwatched = is_shifted or LARGEST_SIZE.search(code) or NPOS_AS_MINUS_ONE.match(code)
        self._narrow = has_narrow_long or is_misprinted or is_unwatched
        self._needs_order = SAME_CALL_TWICE.search(code)
        self._catches = re.search(r"\bcatch\b", code)
        self._needs_system = THREADS_OR_FILES.search(code)
        self._has_long_double = re.search(r"\blong\s+double\b", code)

    def about(self, ending: str, text: str, narrowed_line: int) -> str:
        """Why a run that ended in this way might have gone better on a judge."""
        if narrowed_line:
            return narrow_type(narrowed_line)
        if self._narrow or (self._stores_sizes and BIG_NUMBER.search(text)):
            return narrow_type()
        if ending in ("thrown", "aborted") and self._catches:
            return tr("An exception cannot be caught in this page.", "このページでは、例外を catch できません。")
        if self._needs_system:
            return tr(
                "This page has no threads and no files, only the standard streams.",
                "このページにはスレッドもファイルもなく、使えるのは標準入出力だけです。",
            )
        if self._needs_order:
            return tr(
                "In a call like `f(read(), read())`, this page's compiler (Clang) starts from the left, and g++ "
                "usually from the right. Read into variables first.",
                "`f(read(), read())` のような呼び出しの引数は、このページのコンパイラ（Clang）では左から、"
                "g++ ではたいてい右から評価されます。先に変数へ読み込んでください。",
            )
        if ending == "time" and self._has_long_double:
            return tr(
                "It ran out of time, but `long double` is far slower in a browser than on a judge.",
                "時間切れになりましたが、ブラウザの `long double` はジャッジよりはるかに低速です。",
            )
        return ""
