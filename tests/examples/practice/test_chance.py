from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import prod

import pytest

from solutions.problems.nim_game_1.rules import SOLVER


def test_arc174_c_two_equations_give_the_fines():
    for n in (2, 3, 4):
        fines, states = [0, 0], {0: 1.0}
        for turn in range(200):
            following = Counter()
            for seen, chance in states.items():
                fines[turn % 2] += chance * seen / n
                following[seen] += chance * seen / n
                following[seen + 1] += chance * (n - seen) / n
            states = {seen: chance for seen, chance in following.items() if seen < n}
        mover = other = 0
        for p in (seen / n for seen in reversed(range(n))):
            x, y = p + (1 - p) * other, (1 - p) * mover
            mover, other = (x + p * y) / (1 - p * p), (y + p * x) / (1 - p * p)
        assert fines == pytest.approx([mover, other])


def test_148d_a_round_is_one_step():
    def by_rounds(w, b):
        if w <= 0 or b < 0:
            return 0
        if b < 2:
            return Fraction(w, w + b)
        later = (b - 2) * by_rounds(w, b - 3) + w * by_rounds(w - 1, b - 2)
        return Fraction(w, w + b) + Fraction(b * (b - 1), (w + b) * (w + b - 1) * (w + b - 2)) * later

    for w, b in product((1, 2), range(6)):
        orders = set(permutations("w" * w + "b" * b))
        # Every third mouse escapes.
        firsts = [next((i % 3 for i, mouse in enumerate(order) if mouse == "w" and i % 3 < 2), 1) for order in orders]
        assert by_rounds(w, b) == Fraction(firsts.count(0), len(orders))


def test_717d_the_distribution_of_the_xor_doubles():
    weights = xors = {0: 1, 1: 2, 2: 3}
    for n in (2, 4):
        doubled = Counter()
        for x, y in product(xors, repeat=2):
            doubled[x ^ y] += xors[x] * xors[y]
        xors = doubled
        lost = (piles for piles in product(weights, repeat=n) if not SOLVER.wins(piles))
        assert xors[0] == sum(prod(map(weights.get, piles)) for piles in lost)


def test_abc342_f_one_distribution_serves_every_total():
    n, limit, faces = 7, 5, (1, 2, 3, 4)

    @cache
    def stopping(mine, his):
        return sum(stopping(mine, his + face) for face in faces) / 4 if his < limit else his > n or mine > his

    ends = Counter({0: 1.0})
    for total in range(limit):
        ends.update(dict.fromkeys((total + face for face in faces), ends.pop(total) / 4))
    for mine in range(n + 1):
        assert stopping(mine, 0) == pytest.approx(sum(ends[his] for his in ends if not mine <= his <= n))


def test_dice_game_the_best_guess_is_made_face_by_face():
    red, blue = (5, 1, 0, 2, 1, 1), (1, 1, 3, 1, 4, 0)
    for x in range(11):
        masses = [(x * r, (10 - x) * b) for r, b in zip(red, blue, strict=True)]
        every_plan = (
            sum(mass[guess] for mass, guess in zip(masses, plan, strict=True)) for plan in product((0, 1), repeat=6)
        )
        assert max(every_plan) == sum(map(max, masses))
