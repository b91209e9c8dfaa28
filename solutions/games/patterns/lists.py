"""What a contestant looks at in a list, a string, a grid or a tree."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any

from solutions.games.patterns import claims, numbers
from solutions.games.patterns.terms import UNDEFINED, Binding, Form, Term, apply, named, verbatim

LENGTH = Form("len({0})", "the length of {0}", "{0}の長さ", 1)
SUM = Form("sum({0})", "the sum of {0}", "{0}の総和", 1)
XOR = Form("reduce(xor, {0}, 0)", "the xor of {0}", "{0}の総 xor", 1)
MAX = Form("max({0}, default=0)", "the maximum of {0}", "{0}の最大値", 1)
MIN = Form("min({0}, default=0)", "the minimum of {0}", "{0}の最小値", 1)
FIRST = Form("{0}[0] if {0} else 0", "the first item of {0}", "{0}の先頭", 2)
LAST = Form("{0}[-1] if {0} else 0", "the last item of {0}", "{0}の末尾", 2)
ALTERNATING = Form("sum({0}[::2]) - sum({0}[1::2])", "the alternating sum of {0}", "{0}の交代和", 3)
AMOUNTS = (
    SUM,
    XOR,
    MAX,
    MIN,
    FIRST,
    LAST,
    Form("{0}[1] if len({0}) > 1 else 0", "the second item of {0}", "{0}の 2 番目", 3),
    Form("{0}[-2] if len({0}) > 1 else 0", "the last item but one of {0}", "{0}の末尾から 2 番目", 3),
    Form(
        "{0}[len({0}) // 2] if {0} else 0",
        "the middle item (or the later of two) of {0}",
        "{0}の中央の要素（2 つあれば後ろ側）",
        4,
    ),
    Form("{0}[len({0}) // 2 - 1] if {0} else 0", "the item before the middle of {0}", "{0}の中央の 1 つ前の要素", 4),
    ALTERNATING,
    Form("gcd(*{0})", "the gcd of {0}", "{0}の最大公約数", 2),
    Form(
        "max({0}, default=0) // (gcd(*{0}) or 1)",
        "the maximum of {0} over its gcd",
        "{0}の最大値を最大公約数で割った値",
        3,
    ),
    Form("sum({0}) // (gcd(*{0}) or 1)", "the sum of {0} over its gcd", "{0}の総和を最大公約数で割った値", 4),
    Form("max({0}, default=0) - min({0}, default=0)", "the range of {0}", "{0}の最大値と最小値の差", 3),
    Form("reduce(or_, {0}, 0)", "the bitwise OR of {0}", "{0}の総 OR", 3),
    Form("reduce(and_, {0}) if {0} else 0", "the bitwise AND of {0}", "{0}の総 AND", 4),
    Form("sorted({0})[-2] if len({0}) > 1 else 0", "the second largest item of {0}", "{0}の 2 番目に大きい要素", 2),
    Form("sorted({0})[1] if len({0}) > 1 else 0", "the second smallest item of {0}", "{0}の 2 番目に小さい要素", 3),
    Form("sorted({0})[(len({0}) - 1) // 2] if {0} else 0", "the lower median of {0}", "{0}の中央値（小さい側）", 3),
    Form("sorted({0})[len({0}) // 2] if {0} else 0", "the upper median of {0}", "{0}の中央値（大きい側）", 3),
    Form("min({0}[1:], default=0)", "the minimum of {0} after its first item", "{0}の先頭以外の最小値", 4),
    Form("sum({0}) - max({0}, default=0)", "the sum of {0} without one maximum", "{0}の最大値 1 個を除いた総和", 3),
)
LAST_GAP = Form(
    "sorted({0})[-1] - sorted({0})[-2] if len({0}) > 1 else 0",
    "the gap between the two largest items of {0}",
    "{0}の大きいほうから 2 つの差",
    3,
)
FREE_BELOW = Form(
    "max({0}, default=0) - len({0})", "the maximum minus the length of {0}", "{0}の最大値から長さを引いた値", 3
)
STEPS_TO_PACK = Form("sum({0}) - sum(range(len({0})))", "the sum of ({0}[i] − i)", "({0}[i] − i) の総和", 3)
DISTINCT = Form("len(set({0}))", "the number of distinct items in {0}", "{0}の種類数", 2)
ODD_ITEMS = Form("sum(item % 2 for item in {0})", "the number of odd items in {0}", "{0}の奇数の個数", 2)
COUNT = Form("{0}.count({1})", "the number of {1}s in {0}", "{0}に含まれる{1}の個数", 2)
COUNT_ABOVE = Form(
    "sum(item > {1} for item in {0})", "the number of items above {1} in {0}", "{0}の{1}より大きい要素の個数", 2
)
COUNT_BELOW = Form(
    "sum(item < {1} for item in {0})", "the number of items below {1} in {0}", "{0}の{1}未満の要素の個数", 2
)
COUNT_EQUAL = Form("{0}.count({1})", "the number of items equal to {1} in {0}", "{0}の{1}と等しい要素の個数", 2)
LEADING = Form("leading({0}, {1})", "the number of leading {1}s in {0}", "{0}の先頭に続く{1}の個数", 3)
TRAILING = Form("leading({0}[::-1], {1})", "the number of trailing {1}s in {0}", "{0}の末尾に続く{1}の個数", 4)
COUNTS = (
    LENGTH,
    DISTINCT,
    ODD_ITEMS,
    Form("sum(1 - item % 2 for item in {0})", "the number of even items in {0}", "{0}の偶数の個数", 2),
    Form("sum(item > 0 for item in {0})", "the number of positive items in {0}", "{0}の正の要素の個数", 3),
    Form("sum(item > 1 for item in {0})", "the number of items above 1 in {0}", "{0}の 2 以上の要素の個数", 3),
    Form("{0}.count(max({0}, default=0))", "the count of the maximum in {0}", "{0}の最大値の個数", 2),
    Form("{0}.count(min({0}, default=0))", "the count of the minimum in {0}", "{0}の最小値の個数", 2),
    Form(
        "{0}.index(max({0})) if {0} else 0",
        "the index (from 0) of the first maximum of {0}",
        "{0}で最初に最大値が現れる位置（0 始まり）",
        3,
    ),
    Form(
        "{0}.index(min({0})) if {0} else 0",
        "the index (from 0) of the first minimum of {0}",
        "{0}で最初に最小値が現れる位置（0 始まり）",
        3,
    ),
    Form("len(set(accumulate({0}, max)))", "the number of prefix maxima of {0}", "{0}の累積 max の種類数", 3),
    Form("len(set(accumulate({0}, min)))", "the number of prefix minima of {0}", "{0}の累積 min の種類数", 3),
    *(
        Form(
            f"sum(item % 3 == {r} for item in {{0}})",
            f"the number of items ≡ {r} (mod 3) in {{0}}",
            f"{{0}}のうち 3 で割って {r} 余る要素の個数",
            3,
        )
        for r in range(3)
    ),
    Form("first_missing({0}, 0)", "the mex of {0}", "{0}の mex", 3),
    Form("first_missing({0}, 1)", "the least positive integer not in {0}", "{0}にない最小の正整数", 3),
    Form("inversions({0})", "the number of inversions of {0}", "{0}の転倒数", 3),
    Form("sum(item > i for i, item in enumerate(sorted({0})[::-1]))", "the h-index of {0}", "{0}の h 指数", 4),
)
CANCELLED = Form(
    "cancelled_pairs({0})",
    "the number of times that equal neighbours cancel in {0}",
    "{0}で隣り合う同じ要素を消せる回数",
    3,
)

ASCENDING = Form("sorted({0})", "{0} in ascending order", "{0}を昇順に並べた列", 1)
DESCENDING = Form("sorted({0})[::-1]", "{0} in descending order", "{0}を降順に並べた列", 1)
REVERSED = Form("{0}[::-1]", "the reverse of {0}", "{0}を逆順にした列", 1)
ODD_PLACES = Form("{0}[::2]", "the 1st, 3rd, … items of {0}", "{0}の奇数番目", 2)
EVEN_PLACES = Form("{0}[1::2]", "the 2nd, 4th, … items of {0}", "{0}の偶数番目", 2)
FROM_THE_END = Form("{0}[::-2]", "alternate items, from the last, of {0}", "{0}を末尾から 1 つおきに取った列", 1)
REST = Form("{0}[1:]", "{0} without its first item", "{0}の先頭以外", 3)
ALL_BUT_LAST = Form("{0}[:-1]", "{0} without its last item", "{0}の末尾以外", 2)
GAPS = Form("gaps({0})", "the differences of {0}", "{0}の階差", 2)
GAPS_FROM_ZERO = Form("gaps([0, *{0}])", "the differences of {0} with 0 in front", "{0}の先頭に 0 を補った階差", 2)
SPACES = tuple(
    Form(
        f"[gap - 1 for gap in gaps([{first - 1}, *sorted({{0}})])]",
        f"the gaps in {{0}} (the free places before each item, from place {first})",
        f"{{0}}の各要素の直前の空きマス数（マスは {first} から）",
        3,
    )
    for first in (0, 1)
)
MULTIPLICITIES = Form("list(Counter({0}).values())", "the multiplicities in {0}", "{0}の値ごとの出現回数", 2)
RUNS = Form("[len(list(run)) for _, run in groupby({0})]", "the run lengths of {0}", "{0}の連の長さの列", 2)
RUNS_OF = Form(
    "[len(list(run)) for item, run in groupby({0}) if item == {1}]",
    "the lengths of the runs of {1} in {0}",
    "{0}で{1}が続く長さの列",
    2,
)
RUN_COUNT = Form("len(list(groupby({0})))", "the number of runs in {0}", "{0}の連の個数", 2)
RUN_COUNT_OF = Form(
    "sum(item == {1} for item, _ in groupby({0}))", "the number of runs of {1} in {0}", "{0}の{1}の連の個数", 3
)
PLACES_OF = Form(
    "[i for i, item in enumerate({0}, 1) if item == {1}]",
    "the places (from 1) of {1} in {0}",
    "{0}で{1}がある位置（1 始まり）",
    2,
)
INDICES_OF = Form(
    "[i for i, item in enumerate({0}) if item == {1}]",
    "the indices (from 0) of {1} in {0}",
    "{0}で{1}がある位置（0 始まり）",
    2,
)
ODD_INDICES = Form(
    "[i for i, item in enumerate({0}) if item % 2]",
    "the indices (from 0) of the odd items of {0}",
    "{0}で奇数がある位置（0 始まり）",
    3,
)
ODD_VALUES = Form("[item for item in {0} if item % 2]", "the odd items of {0}", "{0}の奇数の要素", 3)
EVEN_VALUES = Form("[item for item in {0} if item % 2 == 0]", "the even items of {0}", "{0}の偶数の要素", 3)
UNPAIRED = Form(
    "[item for item, count in Counter({0}).items() if count % 2]",
    "the values that occur an odd number of times in {0}",
    "{0}に奇数回現れる値",
    3,
)
BIT_COUNTS = Form("bit_counts({0})", "the counts of ones in each binary place of {0}", "{0}の 2 進各桁の 1 の個数", 2)
FEWEST_VALUES = 5  # On fewer different items, most functions of an item look alike.
MAX_LETTERS = 4  # Each letter brings features of its own, so only a small alphabet gets them.


def _each(form: Form, *arguments: Any) -> Iterator[Term]:
    with suppress(*UNDEFINED):
        yield apply(form, *arguments)


def _summaries(items: Term, forms: Sequence[Form]) -> Iterator[Term]:
    for form in forms:
        for term in _each(form, items):
            term.amount = items.amount and form in AMOUNTS
            yield term


def _derived(form: Form, items: Term, *constants: object) -> Term:
    term = apply(form, items, *constants)
    term.amount = items.amount and form not in (MULTIPLICITIES, RUNS, RUNS_OF, BIT_COUNTS)
    return term


def of_numbers(items: Term, parameters: Sequence[Term]) -> Iterator[Term]:
    """The features of a list of integers. A claim about it comes as a term whose values are bools."""
    yield from _summaries(items, (*AMOUNTS, *COUNTS, claims.ALL_EVEN, claims.ALL_ODD, *claims.MULTIPLES))
    yield from _summaries(items, claims.STARTS_EXTREME)
    for value in (0, 1, 2):
        yield apply(COUNT, items, value, extra=value // 2)
        yield apply(LEADING, items, value, extra=value // 2)
    yield apply(TRAILING, items, 1)
    yield from (apply(form, items) for form in (LAST_GAP, FREE_BELOW, STEPS_TO_PACK))
    yield apply(LEADING, _derived(ALL_BUT_LAST, items), 1)
    yield apply(claims.CONTAINS, items, 1)
    for term in _each(XOR, items):
        yield Term(claims.CONTAINS, (items, term), term.cost + 2, apply(claims.CONTAINS, items, term).column)
    yield from _of_any_sequence(items)
    yield from _of_rearrangements(items)
    yield from _of_each_item(items)
    yield from of_items_and_parameters(items, parameters)


def of_a_pair(items: Term) -> Iterator[Term]:
    """Most features of a list say nothing new about two numbers."""
    yield from _summaries(items, claims.MULTIPLES)
    yield from _of_each_item(items, (XOR,))


def _of_any_sequence(items: Term) -> Iterator[Term]:
    yield from _summaries(items, (claims.PALINDROME, claims.PAIRED, claims.SORTED, CANCELLED, RUN_COUNT))
    yield from _summaries(_derived(MULTIPLICITIES, items), (claims.ALL_ODD, MAX, MIN, XOR, ODD_ITEMS))
    yield apply(COUNT, _derived(MULTIPLICITIES, items), 1)
    yield from _summaries(_derived(RUNS, items), (MAX, XOR, FIRST, LAST, ODD_ITEMS))


def _of_rearrangements(items: Term) -> Iterator[Term]:
    descending, backwards = _derived(DESCENDING, items), _derived(REVERSED, items)
    ascending = _derived(ASCENDING, items)
    for order in (items, descending, ascending, backwards):
        yield from _summaries(order, (ALTERNATING,))
        for places in (ODD_PLACES, EVEN_PLACES):
            yield from _summaries(_derived(places, order), (SUM, XOR))
    for places in (ODD_PLACES, EVEN_PLACES):
        yield from (apply(form, _derived(places, items), extra=2) for form in (MAX, MIN))
        yield from _summaries(_derived(places, items), (claims.ALL_EVEN, claims.ALL_ODD))
    for gaps in (_derived(GAPS, items), _derived(GAPS_FROM_ZERO, items), *(_derived(form, items) for form in SPACES)):
        yield from _summaries(gaps, (SUM, XOR, MAX, MIN, LAST, claims.ALL_EVEN))
        yield from _summaries(_derived(FROM_THE_END, gaps), (XOR,))
        yield from _summaries(_derived(ODD_PLACES, gaps), (XOR,))
    for part in (REST, ODD_VALUES, EVEN_VALUES, ODD_INDICES, UNPAIRED):
        yield from _summaries(_derived(part, items), (SUM, XOR, MAX, MIN))
    yield from _summaries(_derived(BIT_COUNTS, items), (MAX, LAST))
    yield from (apply(claims.BALANCED_BITS, items, modulus) for modulus in (3, 4, 5))


def _of_each_item(items: Term, summaries: Sequence[Form] = (SUM, XOR, MAX)) -> Iterator[Term]:
    """The xor, and other summaries, of a function of each item."""
    values = sorted({item for row in items.column for item in row})
    item = named("item", f"{items.words()}[i]", 0, values)
    forms = (
        *(form for form in numbers.ON_ANY_NUMBER if form not in (numbers.times(2), numbers.ABSOLUTE)),
        *numbers.BINARY_DIGITS,
        *map(numbers.modulo, range(5, 13)),
        numbers.divided(3),
    )
    functions = [term for form in (*forms, *numbers.FACTORS) if _modest(values) for term in _each(form, item)]
    functions += [
        apply(numbers.divided(d), apply(numbers.modulo(m), item), extra=-1) for d in (2, 3) for m in range(d + 2, 10)
    ]
    functions += [
        apply(form, apply(numbers.shifted(c), item))
        for c in (-1, 1)
        for form in (*map(numbers.modulo, (2, 3, 4)), numbers.divided(2), *numbers.BINARY_DIGITS[:4])
    ]
    if len(values) < FEWEST_VALUES:
        functions = [
            term for term in functions if term.form in (numbers.shifted(-1), numbers.modulo(2), numbers.divided(2))
        ]
    seen = {tuple(values)}
    for function in sorted(functions, key=lambda term: term.cost):
        if function.column not in seen:
            seen.add(tuple(function.column))
            rises = list(function.column) == sorted(function.column)  # Then "f of the maximum" says it better.
            table = dict(zip(values, function.column, strict=True))
            column = [[table[item] for item in row] for row in items.column]
            mapped = Term(mapping(function), (items,), items.cost + function.cost - 1, column)
            yield from _summaries(mapped, summaries[:2] if rises or function.cost > 3 else summaries)


def of_items_and_parameters(items: Term, parameters: Sequence[Term]) -> Iterator[Term]:
    for k in parameters:
        yield from (apply(form, items, k, extra=-1) for form in (COUNT_ABOVE, COUNT_BELOW, COUNT_EQUAL))
        for divisor in (k, apply(numbers.shifted(1), k, extra=-1)):
            yield from _each(claims.ALL_MULTIPLES, items, divisor)
            yield from _each(claims.BALANCED_BITS, items, divisor)
    for function in _with_parameters(named("item", f"{items.words()}[i]", 0), parameters):
        for mapped in _each(mapping(function, parameters), items, *parameters):
            mapped.cost = items.cost + function.cost
            yield from _summaries(mapped, (SUM, XOR, MAX, MIN))


def _modest(values: Sequence[int]) -> bool:
    return not values or values[-1] <= numbers.LARGEST_FACTORED


def _with_parameters(item: Term, parameters: Sequence[Term]) -> Iterator[Term]:
    def term(form: Form, *arguments: Term) -> Term:
        return Term(form, arguments, 1 + sum(argument.cost for argument in arguments))

    for k in parameters:
        yield term(numbers.QUOTIENT, item, k)
        yield term(numbers.REMAINDER, item, k)
        yield term(numbers.REMAINDER, item, term(numbers.shifted(1), k))
    for j, k in combinations(parameters, 2):
        remainder = term(numbers.REMAINDER, item, term(numbers.PLUS, j, k))
        remainder.cost -= 2
        yield from (remainder, term(numbers.QUOTIENT, remainder, j), term(numbers.QUOTIENT, remainder, k))


def mapping(function: Term, parameters: Sequence[Term] = ()) -> Form:
    """The form that applies a function of `item` to a whole list, given the list and the parameters."""
    code = verbatim(function.code())
    for place, parameter in enumerate(parameters, 1):
        code = code.replace(f"({parameter.code()})", f"{{{place}}}")
    words = verbatim(function.words() if function.form.binding is Binding.NAME else f"({function.words()})")
    return Form(f"[{code} for item in {{0}}]", f"{words} over all i", words)


def of_string(text: Term) -> Iterator[Term]:
    if len(choices := sorted(set(text.column))) <= MAX_LETTERS:  # It names a player or the like.
        yield from (apply(claims.EQUAL, text, choice) for choice in choices)
        return
    yield from _summaries(text, (LENGTH, DISTINCT))
    yield from _of_any_sequence(text)
    yield apply(SAME_ENDS, text)
    letters = sorted({letter for row in text.column for letter in row})
    if len(letters) > 2 and set(letters) <= set("0123456789"):
        digits = apply(DIGITS, text)
        digits.amount = True
        yield from of_numbers(digits, ())
    if len(letters) > MAX_LETTERS:
        return
    for letter in letters:
        yield apply(COUNT, text, letter, extra=-1)
        yield from (apply(form, text, letter) for form in (LEADING, TRAILING, STARTS, ENDS, EITHER_END, MIDDLE))
        for places in (ODD_PLACES, EVEN_PLACES):
            yield apply(COUNT, _derived(places, text), letter, extra=-1)
        runs = _derived(RUNS_OF, text, letter)
        yield from _summaries(runs, (MAX, MIN, XOR, ODD_ITEMS))
        yield apply(RUN_COUNT_OF, text, letter)
        yield from _summaries(_derived(ODD_PLACES, _derived(DESCENDING, runs)), (SUM,))
        yield from _summaries(_derived(DESCENDING, runs), (ALTERNATING,))
        for places in (PLACES_OF, INDICES_OF):
            yield from _summaries(_derived(places, text, letter), (SUM, XOR))
    for pair in map("".join, product(letters, repeat=2)):
        yield apply(claims.CONTAINS, text, pair)
        yield apply(OCCURRENCES, text, pair)
    for triple in map("".join, product(letters, repeat=3)):
        if len(letters) == 2 or len(set(triple)) == 1:
            yield apply(OCCURRENCES, text, triple, extra=len(set(triple)) - 1)
    yield apply(UNMIRRORED, text)


def _letter_claim(code: str, en: str, ja: str, cost: int) -> Form:
    return claims.claim(
        code, f"{en} is {{1}}", f"{ja}が{{1}}", cost, denied=(f"{en} is not {{1}}", f"{ja}が{{1}}でない")
    )


OCCURRENCES = Form("occurrences({0}, {1})", "the number of times that {1} occurs in {0}", "{0}に{1}が現れる回数", 3)
DIGITS = Form("list(map(int, {0}))", "digits({0})", "digits({0})", 0, Binding.NAME)
STARTS = _letter_claim("{0}[:1] == {1}", "the first letter of {0}", "{0}の先頭", 2)
ENDS = _letter_claim("{0}[-1:] == {1}", "the last letter of {0}", "{0}の末尾", 2)
MIDDLE = _letter_claim("{0}[len({0}) // 2 :][:1] == {1}", "the middle letter of {0}", "{0}の中央の文字", 4)
EITHER_END = claims.claim(
    "{1} in ({0}[:1], {0}[-1:])",
    "{0} starts or ends with {1}",
    "{0}の先頭か末尾が{1}",
    3,
    denied=("neither end of {0} is {1}", "{0}の両端がどちらも{1}でない"),
)
SAME_ENDS = claims.claim(
    "{0}[:1] == {0}[-1:]",
    "the two ends of {0} are equal",
    "{0}の両端が等しい",
    2,
    denied=("the two ends of {0} differ", "{0}の両端が異なる"),
    opposite="{0}[:1] != {0}[-1:]",
)
UNMIRRORED = Form(
    "sum({0}[i] != {0}[~i] for i in range(len({0}) // 2))",
    "the number of mirrored pairs of {0} that differ",
    "{0}で左右対称の位置の文字が異なる組の個数",
    3,
)

ROWS = Form("len({0})", "the number of rows of {0}", "{0}の行数", 1)
COLUMNS = Form("len({0}[0])", "the number of columns of {0}", "{0}の列数", 1)
CELLS = Form("''.join({0})", "the cells of {0}", "{0}の全マス", 0)
ROWS_WITHOUT = Form(
    "sum({1} not in row for row in {0})", "the number of rows of {0} without {1}", "{0}で{1}のない行の数", 2
)
COLUMNS_WITHOUT = Form(
    "sum({1} not in line for line in zip(*{0}))", "the number of columns of {0} without {1}", "{0}で{1}のない列の数", 2
)


def of_grid(rows: Term) -> Iterator[Term]:
    yield from _summaries(rows, (ROWS, COLUMNS))
    cells = apply(CELLS, rows)
    for letter in sorted({letter for row in cells.column for letter in row})[:MAX_LETTERS]:
        yield from (apply(form, cells, letter) for form in (COUNT, STARTS, ENDS))
        yield from (apply(form, rows, letter) for form in (ROWS_WITHOUT, COLUMNS_WITHOUT))


VERTICES = Form("len({0}) + 1", "the number of vertices of {0}", "{0}の頂点数", 1)
DIAMETER = Form("diameter({0})", "the diameter of {0}", "{0}の直径", 1)
MATCHING = Form("matching_size({0})", "the size of a maximum matching of {0}", "{0}の最大マッチングの大きさ", 2)
LEAVES = Form("degrees({0}).count(1)", "the number of leaves of {0}", "{0}の葉の個数", 2)
BRANCHES = Form(
    "branch_xor({0})",
    "g(root of {0}), where g(v) is the xor of g(child) + 1",
    "g({0}の根)（g(v) は g(子) + 1 の総 xor）",
    4,
)
DEGREES = Form("degrees({0})", "the degrees in {0}", "{0}の次数", 1)
DEPTHS = Form("depths({0})", "the depths in {0}", "{0}の各頂点の深さ", 1)
DEGREE = Form("sum({1} in edge for edge in {0})", "the degree of {1} in {0}", "{0}での頂点{1}の次数", 1)
DISTANCE = Form("distances({0}, {1})[{2}]", "the distance from {1} to {2} in {0}", "{0}での{1}と{2}の距離", 0)


def of_tree(edges: Term, parameters: Sequence[Term]) -> Iterator[Term]:
    yield from _summaries(edges, (VERTICES, DIAMETER, MATCHING, LEAVES, BRANCHES))
    yield from _summaries(apply(DEGREES, edges), (MAX, ODD_ITEMS))
    depths = apply(DEPTHS, edges)
    yield from _summaries(depths, (MAX, SUM, XOR, *COUNTS[2:4]))
    yield apply(COUNT, depths, 1)
    for vertex in parameters:
        yield apply(DEGREE, edges, vertex)
    for start, end in combinations(parameters, 2):
        yield from _each(DISTANCE, edges, start, end)


ZIPPED = Form("list(zip({0}, {1}))", "zip({0}, {1})", "zip({0}, {1})", -1, Binding.NAME)
PAIR_PARTS = (
    Form("[u for u, _ in {0}]", "the first numbers of {0}", "{0}の第 1 成分", 1),
    Form("[v for _, v in {0}]", "the second numbers of {0}", "{0}の第 2 成分", 1),
    Form("[u + v for u, v in {0}]", "the sums of the pairs of {0}", "{0}の各組の和", 2),
    Form("[abs(u - v) for u, v in {0}]", "the differences of the pairs of {0}", "{0}の各組の差", 2),
    Form("[abs(u - v) - 1 for u, v in {0}]", "the spaces within the pairs of {0}", "{0}の各組の間の空きマス数", 3),
    *(
        Form(
            f"[{code} for u, v in {{0}}]",
            f"{words} over the pairs (u, v) of {{0}}",
            f"{{0}}の各組 (u, v) の {words}",
            3,
        )
        for code, words in (
            ("min(u, v)", "min(u, v)"),
            ("max(u, v)", "max(u, v)"),
            ("u ^ v", "(u xor v)"),
            ("(u - 1) ^ (v - 1)", "((u − 1) xor (v − 1))"),
            ("u // v", "⌊u / v⌋"),
            ("u % v", "(u mod v)"),
            ("u % (v + 1)", "(u mod (v + 1))"),
        )
    ),
)


def of_pairs(pairs: Term) -> Iterator[Term]:
    yield apply(LENGTH, pairs)
    for part in _summaries(pairs, PAIR_PARTS):
        yield from _summaries(part, (SUM, XOR, MAX, MIN, ODD_ITEMS))
        for places in (ODD_PLACES, EVEN_PLACES):
            yield apply(SUM, _derived(places, _derived(DESCENDING, part)))
