"""Edit and run a shown program as a reader does: as text, in a process of its own."""

import re
import subprocess
import sys
from textwrap import dedent

from solutions.site.checks.native import SANITIZED
from solutions.site.paths import PACKAGE
from tests.cpp import compiled

TEMPLATES = PACKAGE / "examples" / "templates"
MARK = "CHANGE THIS"
FUNCTION = {"py": r"def .*\n(?:(?: .*)?\n)*", "cpp": r"\w.*\{\n(?:(?: .*)?\n)*\}\n"}
MAIN = {"py": r"def main\(.*\n(?:(?: .*)?\n)*", "cpp": r"int main\(\)(?s:.*)"}


def run(command, text="", **options):
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=300, **options)


def output_of(command, text="", **options):
    done = run(command, text, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def swapped(source, old, new):
    assert source.count(old) == 1, old
    return source.replace(old, new)


class Pasted:
    """A template in one language. Each edit is given for both, as `py` and `cpp`."""

    def __init__(self, name, suffix):
        self.suffix = suffix
        self.source = (TEMPLATES / f"{name}.{suffix}").read_text("utf-8")

    def _rewrite(self, pattern, code):
        self.source, count = re.subn(pattern, lambda _: dedent(code[self.suffix]) + "\n", self.source)
        assert count == 1, pattern
        return self

    def function(self, comment=MARK, **code):
        """Replace the function under that comment."""
        return self._rewrite(rf"(?:#|//) {comment}.*\n{FUNCTION[self.suffix]}", code)

    def main(self, **code):
        return self._rewrite(MAIN[self.suffix], code)

    def constant(self, name, **code):
        """Give a constant or a type alias another value."""
        return self._rewrite(rf"(?<=\b{name} = ).*\n", code)

    def command(self, flags=SANITIZED):
        return (
            [compiled(self.source, flags)] if self.suffix == "cpp" else [sys.executable, "-I", "-S", "-c", self.source]
        )

    def lines(self, text=""):
        return output_of(self.command(), text).splitlines()

    def numbers(self, text=""):
        return [[int(word) for word in line.split()] for line in self.lines(text)]
