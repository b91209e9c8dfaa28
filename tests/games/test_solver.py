"""Each solver against the recursive definition, on seeded random graphs."""

import random
from functools import cache

import pytest

from solutions.games import CyclicSolver, Outcome, PartisanSolver, ScoreSolver, Solver, SplitSolver, mex

SEEDS = range(60)


def graph(seed, cycles=False, size=14):
    """Moves of a random game, duplicates included, and its positions in a random order."""
    rng = random.Random(seed)
    edges = [rng.choices(range(size if cycles else n), k=rng.randrange(4) if n else 0) for n in range(size)]
    return edges.__getitem__, rng.sample(range(size), size)


@pytest.mark.parametrize("misere", [False, True])
def test_wins_follows_the_definition(misere):
    for seed in SEEDS:
        moves, positions = graph(seed)

        @cache
        def wins(p, moves=moves):
            return any(not wins(q) for q in moves(p)) if moves(p) else misere

        solver = Solver(moves, misere=misere)
        for p in positions:
            assert solver.wins(p) is wins(p)
            assert solver.outcome(p) is (Outcome.WIN if wins(p) else Outcome.LOSS)
            assert solver.winning_moves(p) == [q for q in dict.fromkeys(moves(p)) if not wins(q)]


def test_grundy_is_the_mex_of_the_options():
    assert [mex([]), mex([1, 2]), mex(iter([0, 0, 1, 3]))] == [0, 0, 2]
    for seed in SEEDS:
        moves, positions = graph(seed)
        solver = Solver(moves)
        for p in positions:
            assert solver.grundy(p) == mex(map(solver.grundy, moves(p)))


def test_splitting_agrees_with_playing_the_whole_position():
    def kayles(n):
        return [(a, n - k - a) for k in (1, 2) for a in range(n - k + 1)]

    def whole(rows):
        return [
            tuple(sorted(filter(None, rows[:i] + rows[i + 1 :] + m))) for i, n in enumerate(rows) for m in kayles(n)
        ]

    split, plain = SplitSolver(kayles), Solver(whole)
    for n in reversed(range(12)):
        assert split.grundy(n) == plain.grundy((n,))
        assert split.wins(n) == plain.wins((n,))
        assert split.winning_moves(n) == [parts for parts in kayles(n) if not plain.wins(parts)]


def test_score_of_taking_from_either_end():
    solver = ScoreSolver(lambda row: [(row[0], row[1:]), (row[-1], row[:-1])] if row else [])
    assert solver.score((10, 80, 90, 30)) == 10
    assert solver.score((10, 100, 10)) == -80
    assert solver.best_moves((1, 100, 3, 2)) == [(2, (1, 100, 3))]
    assert solver.best_moves((5,)) == [(5, ())]
    assert solver.best_moves(()) == []


def test_unequal_players():
    solver = PartisanSolver(lambda n: [n - 1] * (n >= 1), lambda n: [n - 2] * (n >= 2))
    assert [solver.outcome(n) for n in range(6)] == list("PLNPLN")
    assert solver.winning_moves(4, "L") == [3]
    assert solver.winning_moves(4, "R") == []


@pytest.mark.parametrize("misere", [False, True])
def test_retrograde_analysis_agrees_with_looking_ever_further_ahead(misere):
    for seed in SEEDS:
        moves, positions = graph(seed, cycles=True)
        decided = {p: (misere, 0) for p in positions if not moves(p)}
        for depth in range(1, len(positions) + 1):
            for p in set(positions) - set(decided):
                seen = [decided[q][0] if q in decided and decided[q][1] < depth else None for q in moves(p)]
                if False in seen or all(seen):
                    decided[p] = (False in seen, depth)
        solver = CyclicSolver(moves, misere=misere)
        for p in positions:
            won, depth = decided.get(p, (None, None))
            assert solver.outcome(p) is {True: Outcome.WIN, False: Outcome.LOSS, None: Outcome.DRAW}[won]
            assert solver.depth(p) == depth
            assert set(solver.winning_moves(p)) == {q for q in moves(p) if q in decided and not decided[q][0]}
            best = None if won is None else (not won, depth - 1)
            assert set(solver.best_moves(p)) == {q for q in moves(p) if decided.get(q) == best}


def test_a_long_game_needs_no_recursion():
    def countdown(n):
        return [n - 1] if n else []

    n = 20_001
    assert Solver(countdown).wins(n)
    assert Solver(countdown).grundy(n) == 1
    assert CyclicSolver(countdown).depth(n) == n
