from solutions.problems.palindrome_game.rules import SOLVER, moves, tiny


def counts(s):
    pairs = [s[i] + s[~i] for i in range(len(s) // 2)]
    return pairs.count("00"), pairs.count("01") + pairs.count("10"), len(s) % 2 == 1 and s[len(s) // 2] == "0"


def test_three_counts_decide_the_lead():
    leads = {}
    for s in tiny():
        assert leads.setdefault(counts(s), SOLVER.score((s, False))) == SOLVER.score((s, False))


def test_a_palindrome_with_an_even_number_of_zeros_costs_the_mover_two():
    assert {SOLVER.score((s, False)) for s in tiny() if s == s[::-1] and s.count("0") % 2 == 0} == {-2}


def test_the_strategy_on_the_page_wins_against_every_reply():
    def worst_lead(s):
        p, m, c = counts(s)
        if m == 0:
            return SOLVER.score((s, False))
        if m == 1 and p > 0 and not c:
            repaired = "".join(map(max, s, s[::-1]))
            return -1 - SOLVER.score((repaired, False))
        return min(1 + worst_lead(after) for _, (after, _) in moves((s[::-1], True)))

    for s in tiny():
        if s != s[::-1] and len(s) <= 7:
            assert min(worst_lead(s), 1) == (counts(s) != (0, 1, True))
