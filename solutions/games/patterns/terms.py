"""A formula is a tree of terms. One tree gives the values, the Python code and the words in each language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import repeat
from typing import Any

from solutions.games.language import tr
from solutions.games.patterns import helpers

UNDEFINED = (ArithmeticError, LookupError, ValueError)  # what a term raises where it has no value
ASSOCIATIVE = ("{0} and {1}", "{0} or {1}", "{0} + {1}", "{0} ^ {1}")


class Binding(IntEnum):
    """How loosely a wording holds together, which decides where it needs brackets."""

    NAME = 0
    PRODUCT = 1
    OPERATOR = 2  # mod, xor and the like, whose precedence nobody remembers
    SUM = 3
    PHRASE = 4
    TEST = 5
    JOINED = 6


@dataclass(frozen=True, eq=False)
class Form:
    """An operation, with {0}, {1}, ... for its arguments. `cost` is how hard it is to read: a unit is about two bits."""

    code: str
    en: str
    ja: str
    cost: int = 0
    binding: Binding = Binding.PHRASE
    holds: Binding = Binding.PHRASE
    """The loosest argument that needs no brackets."""
    builtin: Callable[..., Any] | None = None
    """A faster way to do what `code` does."""
    spelt_out: str = ""
    """Stands for `en` after a phrase, where a sign would read as part of the phrase."""

    def function(self, arity: int) -> Callable[..., Any]:
        return self.builtin or _compiled(self.code, arity)


@cache
def _compiled(code: str, arity: int) -> Callable[..., Any]:
    names = [f"_{i}" for i in range(arity)]
    function: Callable[..., Any] = eval(f"lambda {', '.join(names)}: {code.format(*names)}", vars(helpers))
    return function


@dataclass(slots=True, eq=False)
class Term:
    """A form applied to other terms, or to plain constants."""

    form: Form
    arguments: tuple[Any, ...]
    cost: int
    column: Sequence[Any] = ()
    """Its value at each position of the sample."""
    sources: int = 0
    """A bit for each feature that it is built from."""
    amount: bool = False
    """Whether it is a size in the game, whose digits and factors may matter, rather than a count of something."""

    def code(self) -> str:
        return self.form.code.format(*(f"({a.code()})" if isinstance(a, Term) else repr(a) for a in self.arguments))

    def words(self) -> str:
        after_a_phrase = any(isinstance(a, Term) and a.form.binding is Binding.PHRASE for a in self.arguments[:1])
        english = self.form.spelt_out if after_a_phrase and self.form.spelt_out else self.form.en
        return tr(english, self.form.ja).format(*map(self._argument_words, range(len(self.arguments))))

    def _argument_words(self, place: int) -> str:
        argument = self.arguments[place]
        if not isinstance(argument, Term):
            return repr(argument) if isinstance(argument, str) else str(argument)
        inner, outer = argument.form, self.form
        chained = inner is outer and outer.code in ASSOCIATIVE
        left_to_right = place == 0 and inner.binding is outer.binding is Binding.SUM
        return argument.words() if chained or left_to_right or inner.binding <= outer.holds else f"({argument.words()})"


def apply(form: Form, *arguments: Any, extra: int = 0) -> Term:
    """The term with its column worked out. It raises one of `UNDEFINED` if some position gives it no value."""
    columns = (a.column if isinstance(a, Term) else repeat(a) for a in arguments)
    cost = form.cost + extra + sum(a.cost for a in arguments if isinstance(a, Term))
    return Term(form, arguments, cost, tuple(map(form.function(len(arguments)), *columns)))


def verbatim(text: str) -> str:
    """Text as a template that has no arguments."""
    return text.replace("{", "{{").replace("}", "}}")


def named(code: str, words: str, cost: int, column: Sequence[Any] = ()) -> Term:
    """A term with no arguments: a variable, a constant or a feature of the reader's."""
    return Term(Form(verbatim(code), verbatim(words), verbatim(words), cost, Binding.NAME), (), cost, tuple(column))
