"""A string: erase an a from either end
文字列：左端か右端の a を 1 つ消す"""

from collections.abc import Iterator

from solutions.games import Solver, all_strings, tabulate


# Every position one move away.
def moves(word: str) -> Iterator[str]:
    if word.startswith("a"):
        yield word[1:]
    if word.endswith("a"):
        yield word[:-1]


# Your rule, to be checked against the table.
def guess(word: str) -> bool:
    return word.count("a") % 2 == 1


# A quantity that you think matters. The suggested rules may use it.
def outer_letters(word: str) -> int:
    return len(word) - len(word.strip("a"))


features = [outer_letters]
solver = Solver(moves)
table = tabulate(solver.wins, all_strings("ab", lengths=range(1, 9)))

# For the proof check: positions too large to search.
large = ["a" * left + "bab" + "a" * 20 for left in range(30, 40)] + ["a" * 51]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[str]:
    return list(table.values)


def write(word: str) -> str:
    return f"{word}\n"


def answer(word: str) -> str:
    return "First" if solver.wins(word) else "Second"
