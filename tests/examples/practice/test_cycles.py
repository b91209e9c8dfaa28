from itertools import product
from random import Random

from solutions.examples.cycles import forced
from solutions.games import CyclicSolver, all_lists, all_multisets, all_strings


def test_936b_a_win_is_reachability_with_the_turn():
    rng = Random(0)
    for _ in range(100):
        graph = {v: rng.sample(range(5), rng.randint(0, 2)) for v in range(5)}
        ends, wins = {0}, False
        for length in range(1, 20):
            ends = {to for v in ends for to in graph[v]}
            wins |= length % 2 == 1 and any(not graph[v] for v in ends)
        moves = {(v, turn): [(to, 1 - turn) for to in graph[v]] for v in graph for turn in (0, 1)}
        assert wins == ((0, 0) in forced(moves, lambda _: True, [(v, 1) for v in graph if not graph[v]]))


def test_1190c_ends_within_two_moves_or_never():
    depths = set()
    for k in range(1, 7):

        def moves(row, k=k):
            starts = range(len(row) - k + 1) if len(set(row)) > 1 else ()
            return [row[:i] + side * k + row[i + k :] for i in starts for side in "01"]

        depths.update(map(CyclicSolver(moves).depth, all_strings("01", range(k, 7))))
    assert depths == {0, 1, 2, None}


def test_1895e_the_answer_with_the_highest_defence_is_enough():
    rng = Random(0)
    for _ in range(100):
        hands = [[(rng.randint(1, 6), rng.randint(1, 6)) for _ in range(3)] for _ in range(2)]

        def answers(position, hands=hands):
            player, to_beat = position
            return [(1 - player, defence) for attack, defence in hands[player] if attack > to_beat]

        every, best = CyclicSolver(answers), CyclicSolver(lambda position: sorted(answers(position))[-1:])
        assert all(every.outcome((1, defence)) == best.outcome((1, defence)) for _, defence in hands[0])


def test_919f_a_hand_is_a_multiset():
    def moves(position):
        mine, yours = position
        for (i, a), b in product(enumerate(mine), yours):
            if a and b:
                yield yours, (*mine[:i], (a + b) % 5, *mine[i + 1 :])

    outcome = CyclicSolver(moves).outcome
    for hands in product(all_lists(range(5), 2), repeat=2):
        assert outcome(hands) == outcome(tuple(tuple(sorted(hand)) for hand in hands))
    assert len(list(all_multisets(range(5), 8))) ** 2 < 250_000
