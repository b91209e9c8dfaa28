"""A constraint such as `1 <= k <= d <= 10^5`, written once and used both to check inputs and to print them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

NUMBER = re.compile(r"(-?)(?:(\d+)\*)?(\d+)(?:\^(\d+))?")
NAME = re.compile(r"[A-Za-z]\w*|\|\w+\||sum\(\w+\)")

Term = int | str


def parse_term(text: str) -> Term:
    if match := NUMBER.fullmatch(text):
        sign, factor, base, exponent = match.groups()
        size: int = int(factor or 1) * int(base) ** int(exponent or 1)
        return -size if sign else size
    if NAME.fullmatch(text):
        return text
    raise ValueError(f"{text!r} is neither a number like 2*10^5 nor a name like a_i, |s| or sum(n)")


def to_tex(text: str) -> str:
    tex = text.replace("<=", r"\le").replace("<", r"\lt").replace("*", r" \times ")
    tex = re.sub(r"\^(\d+)", r"^{\1}", tex)
    tex = re.sub(r"\|(\w+)\|", r"\\lvert \1 \\rvert", tex)
    return re.sub(r"sum\((\w+)\)", r"\\sum \1", tex)


@dataclass(frozen=True)
class Constraint:
    """A chain of comparisons. A link of the chain may hold several names: `1 <= u, v <= N`."""

    text: str
    links: tuple[tuple[Term, ...], ...]
    strict: tuple[bool, ...]

    @classmethod
    def parse(cls, text: str) -> "Constraint":
        pieces = re.split(r"(<=|<)", text)
        if len(pieces) < 3:
            raise ValueError(f"{text!r} compares nothing; write it like '1 <= N <= 10^5'")
        links = tuple(tuple(parse_term(term.strip()) for term in piece.split(",")) for piece in pieces[::2])
        return cls(text, links, tuple(sign == "<" for sign in pieces[1::2]))

    def comparisons(self) -> Iterator[tuple[Term, Term, int]]:
        """Every `(low, high, gap)` for which the chain demands `low + gap <= high`."""
        for i, lows in enumerate(self.links):
            for j in range(i + 1, len(self.links)):
                gap = int(any(self.strict[i:j]))
                yield from ((low, high, gap) for low in lows for high in self.links[j])

    def __str__(self) -> str:
        return self.text.replace("<=", "≤").replace("*", "×")

    def tex(self) -> str:
        return to_tex(self.text)
