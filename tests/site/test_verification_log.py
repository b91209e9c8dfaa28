from solutions.problems import load
from solutions.site.checks.brute_force import spans
from solutions.site.parts.programs import ranges


def test_a_variable_with_one_value_is_no_range():
    assert ranges({"N": (1, 4), "v": (-2, -2)}) == r"$1 \le N \le 4$, $v = -2$"


def test_an_index_is_not_listed_among_the_inputs():
    assert spans(load("bowls_and_beans"), [((1, 0), (2, 5))]) == {"N": (3, 3), "C_i": (1, 2), "A_i": (0, 5)}
