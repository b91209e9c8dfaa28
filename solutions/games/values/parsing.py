"""From tokens to a value. Each bracket is worked out as it closes, so nesting needs no recursion."""

from functools import reduce

from solutions.games.language import tr
from solutions.games.values.arithmetic import add, multiply, negate
from solutions.games.values.canonical import canonical
from solutions.games.values.forms import Form, leaf
from solutions.games.values.printing import MAX_NESTING
from solutions.games.values.tokens import ParseError, Token, tokens

MAX_BARS = 10
CLOSING = {"{": "}", "(": ")"}


def read(text: str) -> Form:
    """The value of an expression."""
    reader = _Reader(text)
    openings: list[Token] = []
    levels: list[list[Token]] = [[]]
    for token in tokens(text):
        if token.kind in CLOSING:
            if len(openings) == MAX_NESTING:
                en, ja = f"Nest brackets {MAX_NESTING} deep at most.", f"括弧の入れ子は {MAX_NESTING} 段までです。"
                raise reader.error(token.position, en, ja)
            openings.append(token)
            levels.append([])
        elif token.kind in CLOSING.values():
            if not openings or CLOSING[openings[-1].kind] != token.kind:
                en, ja = f"This {token.kind} closes nothing.", f"この {token.kind} に対応する開き括弧がありません。"
                raise reader.error(token.position, en, ja)
            inside = levels.pop()
            reader.close(levels[-1], openings.pop(), inside, token.position)
        else:
            levels[-1].append(token)
    if openings:
        missing = CLOSING[openings[-1].kind]
        raise reader.error(len(text), f"A closing {missing} is missing.", f"閉じ括弧 {missing} が足りません。")
    return reader.game(levels[0], len(text))


def _bars(items: list[Token]) -> list[int]:
    return [index for index, token in enumerate(items) if token.kind[0] == "|"]


class _Reader:
    """Reads lists of tokens that have no brackets left. `end` is the place in the text where a list stops."""

    def __init__(self, text: str) -> None:
        self.text = text

    def error(self, position: int, en: str, ja: str) -> ParseError:
        return ParseError(tr(en, ja), self.text, position)

    def close(self, outside: list[Token], opening: Token, inside: list[Token], end: int) -> None:
        """Append the value of a bracket to the tokens around it."""
        if opening.kind == "{" and not _bars(inside):
            raise self.error(
                end,
                "Put a | between Left's options and Right's, as in {1|0}.",
                "{1|0} のように、Left と Right の選択肢の間に | を書いてください。",
            )
        if inside and not _bars(inside) and outside and outside[-1].kind == "±":
            # ±(A, B) is {A, B | -A, -B}.
            options = self.options(inside, end)
            outside[-1] = Token("game", outside[-1].position, canonical(options, map(negate, options)))
            if len(outside) > 1 and outside[-2].kind in ("game", "number"):
                outside.insert(-1, Token("+", outside[-1].position))
        else:
            outside.append(Token("game", opening.position, self.game(inside, end)))

    def game(self, items: list[Token], end: int) -> Form:
        """A sum, or two sides around the longest bar."""
        bars = sorted(_bars(items), key=lambda index: -len(items[index].kind))
        if not bars:
            return self.sum(items, end)
        middle = items[bars[0]]
        if len(middle.kind) > MAX_BARS:
            en, ja = f"Use braces past {MAX_BARS} bars.", f"| は {MAX_BARS} 本までです。波括弧を使ってください。"
            raise self.error(middle.position, en, ja)
        if len(bars) > 1 and items[bars[1]].kind == middle.kind:
            raise self.error(
                items[bars[1]].position,
                "It is unclear which bar divides Left from Right. Add braces, as in {1|{2|3}}, or write {1||2|3}.",
                "どの | が左右の区切りか決まりません。{1|{2|3}} や {1||2|3} のように書いてください。",
            )
        return canonical(self.options(items[: bars[0]], middle.position), self.options(items[bars[0] + 1 :], end))

    def options(self, items: list[Token], end: int) -> list[Form]:
        """One player's options."""
        if _bars(items):
            return [self.game(items, end)]
        options, start = [], 0
        for index, token in enumerate(items):
            if token.kind == ",":
                options.append(self.sum(items[start:index], token.position))
                start = index + 1
        return [*options, self.sum(items[start:], end)] if items else []

    def sum(self, items: list[Token], end: int) -> Form:
        terms: list[Form] = []
        prefixes: list[Token] = []
        for token in items:
            if token.kind == ",":
                en, ja = (
                    "A comma belongs between options, as in {0,*|0}.",
                    "コンマは {0,*|0} のように選択肢の間に書きます。",
                )
                raise self.error(token.position, en, ja)
            if terms and not prefixes and token.kind not in ("+", "-", "±"):
                en, ja = "A +, a - or a comma is missing here.", "ここに +、-、コンマのどれかが必要です。"
                raise self.error(token.position, en, ja)
            if token.kind in ("number", "game"):
                terms.append(self.term(prefixes, token, is_first=not terms))
                prefixes = []
            else:
                prefixes.append(token)
        if prefixes or not terms:
            en, ja = "A game is missing here, such as 1/2, * or {1|0}.", "ここに 1/2、*、{1|0} などのゲームが必要です。"
            raise self.error(end, en, ja)
        return reduce(add, terms)

    def term(self, prefixes: list[Token], token: Token, is_first: bool) -> Form:
        value = token.value
        assert value is not None
        if token.kind == "number" and value.leaf and prefixes:
            if prefixes[-1].kind == "times":
                en, ja = (
                    "Put this number in brackets, or write a fraction with /.",
                    "この数は括弧で囲んでください。分数は / で書きます。",
                )
                raise self.error(token.position, en, ja)
            if prefixes[-1].kind == "-" and (is_first or len(prefixes) > 1):
                # As in books, -1↑ is -1 + ↑: a minus that is no subtraction belongs to the number alone.
                prefixes, value = prefixes[:-1], leaf(-value.leaf[0], *value.leaf[1:])
        for prefix in reversed(prefixes):
            if prefix.kind == "-":
                value = negate(value)
            elif prefix.kind == "±":
                value = canonical([value], [negate(value)])
            elif prefix.value and prefix.value.leaf:
                value = multiply(int(prefix.value.leaf[0]), value)
        return value
