"""The forms that are true or false, each with its opposite."""

from solutions.games.patterns.terms import Binding, Form, Term

OPPOSITE: dict[Form, Form] = {}
DENIALS: set[Form] = set()  # A rule reads best with few of these.


def claim(code: str, en: str, ja: str, cost: int, *, denied: tuple[str, str], opposite: str = "") -> Form:
    """A claim, and its opposite in the words of `denied`. Give the `opposite` code if that reads as well as the claim."""
    form = Form(code, en, ja, cost, Binding.TEST)
    other = Form(opposite or f"not ({code})", *denied, cost, Binding.TEST)
    OPPOSITE.update({form: other, other: form})
    if not opposite or "!=" in opposite:
        DENIALS.add(other)
    return form


def _relation(*sides: tuple[str, str, str]) -> Form:
    """A comparison and its opposite, each as its operator, its sign and its English."""
    form, other = (
        Form(
            f"{{0}} {code} {{1}}",
            f"{{0}} {sign} {{1}}",
            f"{{0}} {sign} {{1}}",
            1,
            Binding.TEST,
            spelt_out=f"{{0}} {verb} {{1}}",
        )
        for code, sign, verb in sides
    )
    OPPOSITE.update({form: other, other: form})
    if "not" in other.spelt_out:
        DENIALS.add(other)
    return form


def is_a(code: str, en: str, ja: str, cost: int) -> Form:
    return claim(code, f"{{0}} is {en}", f"{{0}}が{ja}", cost, denied=(f"{{0}} is not {en}", f"{{0}}が{ja}でない"))


def every(code: str, en: str, ja: str, cost: int, other: tuple[str, str] | None = None) -> Form:
    """That `code` holds for each `item` of a list. `other` names an item for which it does not."""
    other = other or (f"not {en}", f"{ja}でない要素")
    denied = f"some item of {{0}} is {other[0]}", f"{{0}}に{other[1]}がある"
    whole = f"all({code} for item in {{0}})"
    return claim(whole, f"every item of {{0}} is {en}", f"{{0}}の要素がすべて{ja}", cost, denied=denied)


EQUAL = _relation(("==", "=", "is"), ("!=", "≠", "is not"))
AT_MOST = _relation(("<=", "≤", "is at most"), (">", ">", "is more than"))
AT_LEAST = _relation((">=", "≥", "is at least"), ("<", "<", "is less than"))
AMONG = _relation(("in", "∈", "is in"), ("not in", "∉", "is not in"))
BETWEEN = claim(
    "{1} <= {0} <= {2}",
    "{1} ≤ {0} ≤ {2}",
    "{1} ≤ {0} ≤ {2}",
    1,
    denied=("{0} is not from {1} to {2}", "{0}が{1}以上{2}以下でない"),
)
EVEN = claim("{0} % 2 == 0", "{0} is even", "{0}が偶数", 1, denied=("{0} is odd", "{0}が奇数"), opposite="{0} % 2 == 1")
BOTH_EVEN = claim(
    "{0} % 2 == 0 and {1} % 2 == 0",
    "{0} and {1} are both even",
    "{0}と{1}がともに偶数",
    1,
    denied=("{0} or {1} is odd", "{0}と{1}の少なくとも一方が奇数"),
)
BOTH_ODD = claim(
    "{0} % 2 == 1 and {1} % 2 == 1",
    "{0} and {1} are both odd",
    "{0}と{1}がともに奇数",
    1,
    denied=("{0} or {1} is even", "{0}と{1}の少なくとも一方が偶数"),
)
HOLDS = claim("bool({0})", "{0} holds", "{0}が真", 0, denied=("{0} does not hold", "{0}が偽"))
KINDS_OF_NUMBER = (
    is_a("is_power({0}, 2)", "a power of 2", "2 の累乗", 2),
    is_a("prime_factors({0}) == [{0}]", "prime", "素数", 2),
    is_a("is_square({0})", "a square", "平方数", 3),
    is_a("fibonacci_parts({0}) == [{0}]", "a Fibonacci number", "フィボナッチ数", 3),
    is_a("is_square(8 * {0} + 1)", "a triangular number", "三角数", 4),
    is_a("is_power({0}, 4)", "a power of 4", "4 の累乗", 3),
    is_a("is_power(2 * {0}, 4)", "2 to an odd power", "2 の奇数乗", 3),
    is_a("is_power({0}, 3)", "a power of 3", "3 の累乗", 4),
)

ALL_EVEN = every("item % 2 == 0", "even", "偶数", 1, ("odd", "奇数"))
MULTIPLES = tuple(every(f"item % {m} == 0", f"a multiple of {m}", f"{m} の倍数", 3) for m in range(3, 7))
ALL_MULTIPLES = every("item % {1} == 0", "a multiple of {1}", "{1}の倍数", 2)
ALL_ODD = every("item % 2 == 1", "odd", "奇数", 2, ("even", "偶数"))
PAIRED = claim(
    "all(count % 2 == 0 for count in Counter({0}).values())",
    "every value occurs an even number of times in {0}",
    "{0}にどの値も偶数回ずつ現れる",
    2,
    denied=("some value occurs an odd number of times in {0}", "{0}に奇数回現れる値がある"),
)
BALANCED_BITS = claim(
    "all(count % {1} == 0 for count in bit_counts({0}))",
    "in each binary place, the number of ones in {0} is a multiple of {1}",
    "{0}を 2 進法で書くと、どの桁でも 1 の個数が{1}の倍数",
    4,
    denied=(
        "in some binary place, the number of ones in {0} is not a multiple of {1}",
        "{0}を 2 進法で書くと、1 の個数が{1}の倍数でない桁がある",
    ),
)
STARTS_EXTREME = tuple(
    claim(
        f"{{0}}[0] == {code}({{0}})",
        f"{{0}} starts with its {en}",
        f"{{0}}の先頭が{ja}",
        3,
        denied=(f"{{0}} does not start with its {en}", f"{{0}}の先頭が{ja}でない"),
    )
    for code, en, ja in (("min", "minimum", "最小値"), ("max", "maximum", "最大値"))
)
PALINDROME = is_a("{0} == {0}[::-1]", "a palindrome", "回文", 2)
SORTED = is_a("list({0}) == sorted({0})", "in ascending order", "昇順", 3)
CONTAINS = claim(
    "{1} in {0}", "{0} contains {1}", "{0}が{1}を含む", 2, denied=("{0} does not contain {1}", "{0}が{1}を含まない")
)

AND = Form("{0} and {1}", "{0} and {1}", "{0} かつ {1}", 1, Binding.JOINED, Binding.TEST)
OR = Form("{0} or {1}", "{0} or {1}", "{0} または {1}", 1, Binding.JOINED, Binding.TEST)
JUST_ONE = Form(
    "{0} != {1}",
    "either {0} or {1}, but not both",
    "「{0}」と「{1}」の一方だけが成り立つ",
    2,
    Binding.JOINED,
    Binding.TEST,
)
SPLIT = Form(
    "{1} if {0} else {2}",
    "if {0} then {1}, and otherwise {2}",
    "{0}なら「{1}」、そうでなければ「{2}」",
    2,
    Binding.JOINED,
    Binding.TEST,
)


class Members(tuple[int, ...]):
    """A constant that is a tuple in code and a set in words."""

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self))}}}"


def join(form: Form, *parts: Term) -> Term:
    return Term(form, parts, form.cost + sum(part.cost for part in parts))


def negate(term: Term) -> Term:
    form, parts = term.form, term.arguments
    if form in (AND, OR):
        return join(OR if form is AND else AND, *map(negate, parts))
    if form is JUST_ONE:
        return min(join(form, parts[0], negate(parts[1])), join(form, negate(parts[0]), parts[1]), key=denials)
    if form is SPLIT:
        return join(form, parts[0], *map(negate, parts[1:]))
    return Term(OPPOSITE[form], parts, term.cost)


def simple_claims(term: Term) -> list[Term]:
    """The claims that a condition joins."""
    if term.form.binding is not Binding.JOINED:
        return [term]
    return [inner for part in term.arguments for inner in simple_claims(part)]


def denials(term: Term) -> int:
    return sum(part.form in DENIALS for part in simple_claims(term))
