"""How each language is compiled and run."""

from pathlib import Path

from solutions.judge.languages import cpp, others, python
from solutions.judge.languages.recipe import Toolchain

PYTHON = Toolchain("Python", (".py",), python.recipe)
CPP = Toolchain("C++", (".cpp", ".cc", ".cxx", ".c++"), cpp.recipe)
TOOLCHAINS = (
    PYTHON,
    CPP,
    Toolchain("Rust", (".rs",), others.rust),
    Toolchain("Java", (".java",), others.java),
    Toolchain("C#", (".cs",), others.csharp),
    Toolchain("Go", (".go",), others.go),
)


def toolchain_of(path: Path) -> Toolchain | None:
    return next((each for each in TOOLCHAINS if path.suffix.lower() in each.suffixes), None)
