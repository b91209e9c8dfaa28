"""The opponents of the problems in which a program chooses its side, against a search from the rules."""

from functools import partial
from itertools import product

import pytest

from solutions.games import Solver
from solutions.problems import load
from solutions.problems.bipartite_tree_game import rules as tree_rules
from solutions.problems.generalized_subtraction import rules as card_rules
from solutions.problems.kit.play import changed


def tree_games():
    def line(before, after):
        return "{} {}".format(*min(after - before))

    for tree in tree_rules.tiny():
        if len(tree) < 6:
            yield tree, frozenset(tree), tree_rules.moves, line


def card_games():
    def line(before, after):
        taken = changed(before, after)
        return f"{taken[0] + 1} {len(taken)}"

    for n, least, most in [*(case for case in card_rules.tiny() if case[0] <= 5), (7, 2, 2), (9, 2, 2), (9, 2, 3)]:
        yield (n, least, most), "o" * n, partial(card_rules.moves, least=least, most=most), line


GAMES = {"bipartite_tree_game": tree_games, "generalized_subtraction": card_games}
every_problem = pytest.mark.parametrize("slug", GAMES)


def replayed(problem, case, opponent, said):
    game = list(problem.dialogues(problem.write([case])))[opponent]
    game.hear("".join(f"{line}\n" for line in said).encode())
    return game


def check_every_game(problem, opponent, case, start, moves, line):
    """The program tries every legal move. It must win exactly if it never slips, and its first slip is marked."""
    solver = Solver(moves)
    waiting = [([side], start, None if (side == "First") == solver.wins(start) else 1) for side in ("First", "Second")]
    for said, position, slip in waiting:
        game = replayed(problem, case, opponent, said)
        if said != ["First"]:
            replies = {line(position, after): after for after in moves(position)}
            assert game.won == (not replies)
            if game.won:
                assert slip is None
                continue
            before, position = position, replies[game.lines[-1][1]]
            assert solver.wins(position) != solver.wins(before)
        options = list(moves(position))
        assert bool(game.fault) == (not options)
        if game.fault:
            assert f"program | {said[slip - 1]}  <- this lost" in game.transcript()
            assert ("losing side" in game.fault) == (slip == 1)
        for after in options:
            first_slip = slip or (len(said) + 1 if solver.wins(after) else None)
            waiting.append(([*said, line(position, after)], after, first_slip))


@every_problem
def test_each_opponent_takes_every_win_and_marks_the_first_slip(slug):
    problem = load(slug)
    for opponent, game in product(range(len(problem.interactor.OPPONENTS)), GAMES[slug]()):
        check_every_game(problem, opponent, *game)


@every_problem
def test_exactly_the_moves_of_the_rules_are_allowed(slug):
    problem = load(slug)
    for case, start, moves, line in list(GAMES[slug]())[-5:]:
        if legal := {line(start, after) for after in moves(start)}:
            for move in map("{0[0]} {0[1]}".format, product(range(10), repeat=2)):
                game = replayed(problem, case, 0, ["First", move])
                refused = game.fault and game.lines[-1] == ("program", move)
                assert bool(refused) == (move not in legal), (case, move)


@pytest.mark.parametrize(
    ("slug", "opening", "said"),
    [
        ("yamanote_line", "20\n", b"1\n"),
        ("bipartite_tree_game", "9\n" + "".join(f"{v} {v + 1}\n" for v in range(1, 9)), b"Second\n"),
        ("generalized_subtraction", "40 1 1\n", b"Second\n"),
    ],
)
def test_the_opponents_of_a_lost_game_all_play_differently(slug, opening, said):
    replies = [game.hear(said) for game in load(slug).dialogues(opening)]
    assert len(set(replies)) == len(replies) >= 3


def test_a_side_must_be_chosen_first():
    assert "First or Second" in replayed(load("generalized_subtraction"), (4, 2, 2), 0, ["2 2"]).fault
