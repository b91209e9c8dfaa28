from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from solutions.problems.shrek_and_donkey.solution import solve, turn_value

f = cache(solve)


class BestResponse:
    """Plays the real game against the page's strategy, seeing only its own hand and what is said.

    A world is what may be true: the hidden card, the strategy's hand, the cards that it treats as gone, and the card
    that it has decided to declare. `worlds` gives their probabilities; each method returns the share that it wins.
    """

    def __init__(self, deck):
        self.deck = frozenset(range(deck))

    def own_turn(self, hand, worlds):
        best = max(sum(p for (hidden, *_), p in worlds.items() if hidden == card) for card in self.deck)
        for card in self.deck:
            heard = defaultdict(lambda: defaultdict(float))
            for (hidden, held, gone, plan), p in worlds.items():
                believes = 0 if card in held or card in gone or plan is not None else self.belief(held, gone)
                for decided, share in ((card, believes), (plan, 1 - believes)):
                    if share:
                        heard[card in held][hidden, held - {card}, gone | {card}, decided] += p * share
            best = max(best, sum(self.strategys_turn(hand, each) for each in heard.values()))
        return best

    def belief(self, held, gone):
        m, n = len(self.deck - held - gone) - 1, len(held - gone)
        if m == 0 or n == 0:
            return 1
        u = 1 / (n + 1)
        return 1 - (1 - (1 - u) * (1 - f(n - 1, m))) / (u + f(n, m - 1))

    def strategys_turn(self, hand, worlds):
        won, asked = 0, defaultdict(lambda: defaultdict(float))
        for (hidden, held, gone, plan), p in worlds.items():
            own, unseen = held - gone, self.deck - held - gone
            m, n = len(own), len(unseen) - 1
            if plan is not None or m == 0 or n == 0:
                guesses = unseen if plan is None else {plan}
                won += p * len(guesses - {hidden}) / len(guesses)
                continue
            honest = f(n, m - 1) / (f(n, m - 1) + 1 / (n + 1))
            for card in own | unseen:
                plan = card if card in unseen and card not in hand else None
                asked[card][hidden, held, gone | {card}, plan] += p * (
                    (1 - honest) / m if card in own else honest / (n + 1)
                )
        return won + sum(self.own_turn(hand - {card}, each) for card, each in asked.items())

    def chance(self, cards, starts):
        hand = frozenset(range(cards))
        rest = self.deck - hand
        worlds = {(hidden, rest - {hidden}, frozenset(), None): 1 / len(rest) for hidden in rest}
        return (self.own_turn if starts else self.strategys_turn)(hand, worlds)


@pytest.mark.parametrize(("m", "n"), list(product(range(3), repeat=2)))
def test_with_real_cards_neither_player_can_beat_the_answer(m, n):
    opponent = BestResponse(m + n + 1)
    assert opponent.chance(m, starts=True) == pytest.approx(f(m, n))
    assert opponent.chance(n, starts=False) == pytest.approx(1 - f(m, n))


@pytest.mark.parametrize("most", [60, pytest.param(1000, marks=pytest.mark.sweep)])
def test_the_three_inequalities(most):
    table = [[1 / (n + 1) for n in range(most + 1)] for _ in range(most + 1)]
    for cards in range(2, 2 * most + 1):
        for m in range(max(1, cards - most), min(cards - 1, most) + 1):
            n = cards - m
            after_hit, after_bluff = table[n - 1][m], table[n][m - 1]
            table[m][n] = turn_value(n, after_hit, after_bluff)
            assert n / (n + 1) * after_hit <= after_bluff
            assert table[m][n] >= 1 / (n + 1) - 1e-12
    assert all(table[m][n] + table[n][m] >= 1 - 1e-12 for m in range(most + 1) for n in range(m + 1))
