from solutions.examples.python_on_a_judge import read_cases, subtree_sizes


def test_cases_are_read_whatever_the_line_breaks():
    assert list(read_cases(b"3\r\n2\r\n5 7\r\n0 1\n9")) == [[5, 7], [], [9]]


def test_subtree_sizes():
    assert subtree_sizes([[1], [0, 2, 3], [1], [1]], root=2) == [1, 3, 4, 1]
