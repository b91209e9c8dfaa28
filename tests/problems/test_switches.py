from fractions import Fraction
from itertools import product

import pytest

from solutions.games import Solver, parse
from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.problems.switches import rules
from solutions.problems.switches.checker import accepts, winning_cards_for_left
from solutions.problems.switches.figures import CARDS
from solutions.problems.switches.rules import Position

PROBLEM = load("switches")
SMALL = [cards for cards in rules.tiny() if list(cards) == sorted(cards)]


def test_checker_accepts_every_winning_card_and_only_those():
    for cards in SMALL + PROBLEM.random_cases(100):
        claims = ["Left", "Right", *(f"{name} {i}" for name in ("Left", "Right") for i in range(len(cards) + 2))]
        outputs = {f"{first}\n{second}" for first, second in product(claims, repeat=2)}
        assert {output for output in outputs if accepts(cards, output)} == rules.answers(cards)


@pytest.mark.parametrize("output", ["", "Left 1", "Left 1\nRight 1\nLeft", "Left x\nRight 1", "left 1\nright 1"])
def test_checker_refuses_malformed_output(output):
    assert not accepts(((3, -1),), output)


def test_checker_tells_cards_apart_at_full_size():
    cards = ((5, -5), *[(0, 0)] * 199_999)
    assert winning_cards_for_left(cards) == [1]
    assert len(winning_cards_for_left(((0, 0),) * 199_999)) == 199_999


def test_all_three_cards_win_in_the_second_example():
    (cards,) = PROBLEM.read(PROBLEM.spec.examples[1].input)
    assert rules.winning_cards(cards, True) == rules.winning_cards(cards, False) == [1, 2, 3]


def test_brute_force_confirms_the_pinned_counterexample():
    text = PROBLEM.spec.attempts["float_temperatures"].pinned
    right = rules.answers(*PROBLEM.read(text))
    assert OwnProgram(PROBLEM.solution).run(text) in right
    assert OwnProgram(PROBLEM.attempts["float_temperatures"]).run(text) not in right


def test_a_pile_move_can_win_but_is_never_needed_while_a_card_remains():
    pile_wins = 0
    for cards, score in product(SMALL, range(1, 4)):
        winning = rules.SOLVER.winning_moves(Position(cards, score, True))
        pile_wins += any(after.cards == cards for after in winning)
        assert not winning or any(after.cards != cards for after in winning)
    assert pile_wins > 0


def test_rule_with_nim_heaps():
    def moves(state):
        position, heaps = state
        yield from ((after, heaps) for after in rules.moves(position))
        passed = position._replace(left_to_move=not position.left_to_move)
        for i, heap in enumerate(heaps):
            yield from ((passed, (*heaps[:i], smaller, *heaps[i + 1 :])) for smaller in range(heap))

    solver = Solver(moves)
    for cards, heaps in product(SMALL[::5], [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]):
        stakes = sorted((a - b for a, b in cards), reverse=True)
        y = sum(b for _, b in cards) + sum(stakes[0::2])
        cold = stakes.count(0)
        e = (len(cards) - cold + (heaps[0] ^ heaps[1] ^ cold % 2 != 0)) % 2
        assert solver.wins((Position(cards, 0, True), heaps)) == (y >= 1 - e)


def test_rule_with_a_fraction_as_the_pile():
    for cards, pile in product(SMALL[::7], [Fraction(n, 4) for n in range(-6, 7)]):
        halved = [(Fraction(a, 2), Fraction(b, 2)) for a, b in cards]
        game = parse(" + ".join([str(pile), *(f"{{{a}|{b}}}" for a, b in halved)]))
        y = pile + sum(b for _, b in halved) + sum(sorted((a - b for a, b in halved), reverse=True)[0::2])
        assert (game.outcome in "LN") == (y > 0 or (y == 0 and len(cards) % 2 == 1))


def test_two_level_cards_are_won_only_by_the_colder_card():
    def wins_for_left_moving_second(text):
        return parse(text).outcome in "LP"

    temperatures = [parse(card).temperature for card in ("{{1|0}|0}", "{0|-1}", "{1|{0|-1}}")]
    assert temperatures == [0, Fraction(1, 2), Fraction(3, 4)]
    assert wins_for_left_moving_second("{0|-1} + {1|0}")
    assert not wins_for_left_moving_second("0 + {{1|0}|0}")
    assert wins_for_left_moving_second("0 + {1|{0|-1}}")
    assert not wins_for_left_moving_second("{0|-1} + 1")


def test_the_five_cards_that_the_proof_follows():
    assert sorted((a - b for a, b in CARDS), reverse=True) == [8, 6, 4, 2, 0]
    assert sum(b for _, b in CARDS) == -11
    assert [CARDS[number - 1] for number in rules.winning_cards(CARDS, True)] == [(5, -3)]
    assert Position(CARDS, 4, False) in rules.SOLVER.winning_moves(Position(CARDS, 5, True))
