from functools import cache
from itertools import permutations, product
from math import inf
from random import Random

from solutions.examples.cycles import CAUGHT, CROSSINGS, STREETS, chase, cheapest, cops_turn, forced
from solutions.games import CyclicSolver, Outcome

ALLEY = chase([*STREETS, "BD"])


def with_move_limit(moves, mine, goals, cost):
    @cache
    def value(position, left):
        if position in goals:
            return 0
        if not left or not moves[position]:
            return inf
        choose = min if mine(position) else max
        return choose(cost(position, after) + value(after, left - 1) for after in moves[position])

    return value


def random_moves(rng):
    n = rng.randint(2, 7)
    return {p: rng.choices(range(n), k=rng.choice((0, 1, 2, 2, 3))) for p in range(n)}


def test_both_theorems_and_the_move_limit_against_minimax():
    rng = Random(0)
    for _ in range(500):
        moves = random_moves(rng)
        mine = {p: rng.random() < 0.5 for p in moves}.get
        goals = [p for p, options in moves.items() if not options and rng.random() < 0.8]
        costs = {pair: rng.choice((0, 0, 1, 2, 7)) for pair in product(moves, repeat=2)}

        def cost(*pair, costs=costs):
            return costs[pair]

        for found, price in (forced(moves, mine, goals), lambda *_: 1), (cheapest(moves, mine, goals, cost), cost):
            value = with_move_limit(moves, mine, goals, price)
            for p in moves:
                assert found.get(p, inf) == value(p, len(moves)) == value(p, 3 * len(moves))


def test_two_runs_give_wins_losses_and_draws():
    rng = Random(1)
    for _ in range(200):
        plain = random_moves(rng)
        moves = {(p, turn): [(q, 1 - turn) for q in plain[p]] for p in plain for turn in (0, 1)}
        first, second = (
            forced(moves, lambda p, me=me: p[1] == me, [(p, 1 - me) for p in plain if not plain[p]]) for me in (0, 1)
        )
        solver = CyclicSolver(plain.get)
        for p in plain:
            expected = Outcome.WIN if (p, 0) in first else Outcome.LOSS if (p, 0) in second else Outcome.DRAW
            assert solver.outcome(p) is expected


def test_colours_decide_the_plain_town():
    distance = forced(chase(STREETS), cops_turn, CAUGHT)
    for (i, cop), (j, robber) in product(enumerate(CROSSINGS), repeat=2):
        assert ((cop, robber, "cop") in distance) == (i == j or (i + j) % 2 == 1)


def test_with_the_alley_the_cop_always_wins_and_from_e_walks_away():
    distance = forced(ALLEY, cops_turn, CAUGHT)
    assert distance.keys() == ALLEY.keys()
    start = ("E", "I", "cop")
    assert {after[0] for after in ALLEY[start] if distance[after] < distance[start]} == {"B", "D"}


def test_the_quickest_chase_is_not_the_cheapest():
    def fare(before, after):
        return cops_turn(before) * (9 if {before[0], after[0]} == {"B", "E"} else 1)

    start, value = ("B", "I", "cop"), with_move_limit(ALLEY, cops_turn, CAUGHT, fare)
    assert [value(start, left) for left in (2, 3)] == [inf, 10]
    assert cheapest(ALLEY, cops_turn, CAUGHT, fare)[start] == 4


def test_exercise_standing_still():
    def won(waiters):
        moves = chase(STREETS)
        for (cop, robber, turn), options in moves.items():
            if options and turn in waiters:
                options.append((cop, robber, "robber" if turn == "cop" else "cop"))
        return {p[:2] for p in forced(moves, cops_turn, CAUGHT) if cops_turn(p) and p[0] != p[1]}

    assert len(won(["cop"])) == 9 * 8
    assert won(["cop", "robber"]) == {tuple(street[::way]) for street in STREETS for way in (1, -1)}


def test_a_robber_who_may_wait_can_always_restore_equal_colours():
    colour = {crossing: index % 2 for index, crossing in enumerate(CROSSINGS)}
    moves = chase(STREETS)
    for cop, robber in permutations(CROSSINGS, 2):
        walks = [to for _, to, _ in moves[cop, robber, "robber"] if to != cop]
        replies = [robber] if colour[cop] == colour[robber] else walks
        assert replies
        assert all(after[0] != to for to in replies for after in moves[cop, to, "cop"])


def test_exercise_two_positions_that_wait_for_each_other():
    moves = {"A": ["B"], "B": ["goal", "A"], "goal": []}
    for mine, marked in ("A", ["goal"]), ("AB", ["goal", "B", "A"]):
        value = with_move_limit(moves, mine.__contains__, ["goal"], lambda *_: 1)
        assert {p for p in moves if value(p, 9) < inf} == set(marked)
        assert list(forced(moves, mine.__contains__, ["goal"])) == marked


def test_exercise_draws_are_not_the_positions_on_cycles():
    solver = CyclicSolver({1: [2], 2: [1, 3], 3: [], 4: [5], 5: [4, 2], 6: [4]}.get)
    assert [solver.outcome(p).value for p in range(1, 7)] == ["loss", "win", "loss", "draw", "draw", "draw"]


def test_exercise_a_negative_cost():
    costs = {"A": {"goal": 2, "B": -4}, "B": {"goal": 5}, "goal": {}}
    game = costs, lambda _: True, ["goal"], lambda before, after: costs[before][after]
    assert cheapest(*game)["A"] == 2
    assert with_move_limit(*game)("A", 3) == 1
