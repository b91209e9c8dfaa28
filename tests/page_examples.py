"""Make pytest-markdown-docs see each page's code as a reader does: included files and folded fences too."""

from markdown_it.token import Token

from solutions.judge.compare import is_right
from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.site.pages.listings import all_listings
from solutions.site.pages.localize import localized

NEXT_CELL = "\n# next cell\n"


class PageParser:
    def __init__(self, page):
        self.page = page

    def parse(self, _text):
        tokens, cells = [], []
        for line, listing in all_listings(self.page):
            code = localized(listing.code, listing.path, self.page.language, listing.borrows_from)
            if self.page.is_notebook and not listing.path:
                cells.append(code)
            elif listing.language == "python":
                tokens.append(python_fence(line, self.preamble(listing) + code))
        # A notebook's cells depend on each other, so they make one test.
        return [*tokens, python_fence(1, NEXT_CELL.join(cells))] if cells else tokens

    def preamble(self, listing):
        if listing.program:
            arguments = f"{self.page.slug!r}, {listing.path.name!r}"
            return f"import {__name__}; {__name__}.run_on_the_examples({arguments})\n"
        # A guarded part of an included file may run for hours, as that of grundys_game/sweep.py does.
        return "" if listing.path else "__name__ = '__main__'\n"


def python_fence(line, code):
    return Token("fence", "code", 0, info="python", content=code, map=[line - 1, line])


def run_on_the_examples(slug, file_name):
    """A program's `main` reads its input, so running the listing by itself would never reach it."""
    problem = load(slug)
    (program,) = (each for each in problem.programs if each.path.name == file_name)
    for number, example in enumerate(problem.spec.examples, 1):
        output = OwnProgram(program).run(example.input)
        said = f"{program.path} prints {output!r} for example {number}"
        if program.verdict == "WA":
            assert output, said
        else:
            assert is_right(problem, problem.read(example.input), output, example.output), said
