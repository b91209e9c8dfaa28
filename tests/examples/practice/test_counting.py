from functools import cache
from itertools import combinations
from random import Random

from solutions.games import Solver
from solutions.problems.kit.heaps import move_in_one


def test_card_game_is_decided_by_the_two_highest_cards():
    @cache
    def value(leader, other):
        def after(card):
            return min((-value(other - {reply}, leader - {card}) for reply in other if reply > card), default=1)

        return max(map(after, leader), default=0)

    for n in 2, 4, 6, 8:
        for leader in map(frozenset, combinations(range(1, n + 1), n // 2)):
            other = frozenset(range(1, n + 1)) - leader
            expected = 1 if n in leader else -1 if n - 1 in other else -value(other - {n}, leader - {n - 1})
            assert value(leader, other) == expected


def test_xor_battle_is_won_from_a_span_or_from_nowhere():
    rng, found = Random(1), set()
    for _ in range(100):
        won, span = {0}, {0}
        for _ in range(5):
            number, player = rng.randint(1, 7), rng.random() < 0.3
            won = {x for x in range(8) if (all if player else any)([x in won, x ^ number in won])}
            span |= set() if player else {x ^ number for x in span}
            assert won in (set(), span)
        found.add(bool(won))
    assert found == {True, False}


def test_modulo_nim_is_lost_only_on_multiples_of_12_or_three_small_sets():
    def moves(numbers):
        return (frozenset(x % m for x in numbers) - {0} for m in range(1, max(numbers, default=0) + 1))

    search = Solver(moves, misere=True)
    lost = {each for size in (1, 2, 3) for each in combinations(range(1, 26), size) if not search.wins(frozenset(each))}
    assert lost == {(1,), (2,), (4, 8), (12, 24)}


def test_games_on_dag_is_lost_when_the_two_grundy_numbers_are_equal():
    rng = Random(1)
    for _ in range(60):
        step = [[v for v in range(u + 1, 6) if rng.random() < 0.5] for u in range(6)].__getitem__
        one, both = Solver(step), Solver(lambda tokens, step=step: move_in_one(tokens, step))
        assert both.wins((0, 1)) == (one.grundy(0) != one.grundy(1))
