from solutions.games import Solver
from solutions.problems.funny_game.rules import SOLVER, moves


def test_taking_the_middle_wins_after_either_opening():
    for n in range(3, 12):
        for taken in (1, 2):
            row = n - taken
            half = "o" * ((row - 1) // 2)
            reply = "." * taken + half + "." * (2 - row % 2) + half
            assert reply in SOLVER.winning_moves("." * taken + "o" * row)


def test_with_up_to_k_coins_a_move_alice_needs_to_take_them_all():
    def up_to_three(ring):
        for start in range(len(ring)):
            for count in range(1, min(3, len(ring)) + 1):
                places = {(start + i) % len(ring) for i in range(count)}
                if all(ring[place] == "o" for place in places):
                    yield "".join("." if place in places else coin for place, coin in enumerate(ring))

    assert [n for n in range(1, 9) if Solver(up_to_three).wins("o" * n)] == [1, 2, 3]


def test_two_coins_with_a_gap_between_them_are_not_neighbours():
    assert set(moves("o.o.")) == {"..o.", "o..."}
