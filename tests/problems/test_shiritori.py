from solutions.problems.shiritori import rules
from solutions.problems.shiritori.figures import WORDS


def test_results_appear_one_column_after_another_and_stay():
    result = rules.timed_game(WORDS)
    for column, word in enumerate(["earwig", "bugbear", "bedbug", "hotbed"]):
        final = rules.WIN if column % 2 else rules.LOSS
        assert [result(word, left) for left in range(20)] == [rules.UNDECIDED] * column + [final] * (20 - column)
    assert all(result(word, 3) == result(word, 20) for word in WORDS)
    assert tuple(word for word in WORDS if result(word, 20) == rules.UNDECIDED) == WORDS[-3:]
