from fractions import Fraction

from solutions.examples import hottest_first as variations
from solutions.examples.hottest_first import SOLVER, Card, Position, decks, switches, two_level_cards, value
from solutions.games import Game, parse


def test_the_smallest_counterexamples():
    failures = filter(variations.hottest_first_fails, decks(two_level_cards(1), 2))
    assert [str(next(failures)) for _ in range(2)] == ["({0|-1}, {{1|0}|0})", "({0|-1}, {1|{0|-1}})"]
    assert not any(map(variations.hottest_first_fails, decks(switches(range(-2, 3)), 3)))


def test_the_search_from_the_rules_agrees_with_the_values():
    for cards in decks(two_level_cards(1), 2):
        for pile, heap in ((0, 0), (Fraction(-3, 4), 0), (1, 2)):
            total = sum(map(value, cards), Game()) + pile + parse(f"*{heap}")
            assert SOLVER.outcome(Position(cards, pile, (heap,))) == total.outcome


def test_the_rule_survives_fractions():
    for cards in decks(switches([Fraction(n, 4) for n in range(-2, 3)]), 2):
        for pile in (Fraction(n, 8) for n in range(-4, 5)):
            assert variations.switches_rule(Position(cards, pile)) == SOLVER.wins(Position(cards, pile), "L")


def test_nim_heaps_need_the_two_phase_rule():
    smallest = Position((Card(0, -1),), heaps=(2,))
    assert variations.nim_sum_rule(smallest)
    assert not SOLVER.wins(smallest, "L")
    for cards in decks(switches(range(-1, 2)), 3):
        for heaps in ((), (1,), (2,), (2, 2), (2, 3)):
            position = Position(cards, heaps=heaps)
            assert variations.two_phase_rule(position) == SOLVER.wins(position, "L")
