from solutions.problems.lucky_7_battle.rules import rounds_of, takahashi_wins


def test_the_good_remainders_that_the_page_traces():
    rounds = rounds_of("3213", "AATT")
    good = [{r for r in range(7) if takahashi_wins(rounds, done, r)} for done in range(5)]
    assert good == [{0}, {0, 3}, {0, 2, 4}, {0, 6}, {0}]


def test_writing_zero_first_loses_the_first_example():
    rounds = rounds_of("213", "TAT")
    assert takahashi_wins(rounds, 1, 2)
    assert not takahashi_wins(rounds, 1, 0)
