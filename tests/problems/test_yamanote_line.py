from solutions.games import Solver
from solutions.problems import load
from solutions.problems.yamanote_line.rules import moves, start


def test_every_legal_move_of_the_first_player_wins():
    solver, positions = Solver(moves), {start(3)}
    while positions:
        assert all(solver.winning_moves(each) == list(moves(each)) for each in positions)
        positions = {later for each in positions for after in moves(each) for later in moves(after)}


def test_naming_the_partner_needs_no_memory():
    for n in range(1, 9):
        for game in load("yamanote_line").dialogues(f"{n}\n"):
            reply = int(game.hear(b"1\n"))
            while reply:
                reply = int(game.hear(b"%d\n" % (reply ^ 1)))
            assert game.won
