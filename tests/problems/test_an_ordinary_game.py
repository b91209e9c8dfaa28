from solutions.games import Solver, suggest, tabulate
from solutions.problems.an_ordinary_game import rules
from solutions.problems.an_ordinary_game.experiment import endings


def test_every_ending_alternates_and_its_length_is_odd_when_the_ends_are_equal():
    for s in rules.tiny():
        for end in endings(s):
            assert end == (end[:2] * len(end))[: len(end)]
            assert (len(end) % 2 == 1) == (s[0] == s[-1])


def test_counting_the_inner_letters_fails_exactly_when_the_ends_are_equal():
    for s in rules.tiny():
        assert (rules.SOLVER.wins(s) != (len(s) % 2 == 1)) == (s[0] == s[-1])


def test_misere_play_reverses_the_answer():
    misere = Solver(rules.moves, misere=True)
    assert all(misere.wins(s) != rules.SOLVER.wins(s) for s in rules.tiny())


def test_variation_in_which_the_ends_may_go():
    wins = Solver(lambda s: [*rules.moves(s), s[1:], s[:-1]] if s else []).wins
    assert all(wins(s) == (len(s) % 2 == 1) for s in rules.tiny())


def test_the_rule_finder_finds_the_rule_as_the_page_says():
    found = suggest(tabulate(rules.SOLVER.wins, rules.tiny()))
    assert "the two ends of S are equal or the length of S is even, but not both" in str(found[0])
