"""What the Lab says of a game. None of these games is a preset."""

from contextlib import nullcontext

import pytest

from solutions.judge.browser.findings import Findings

START = "from solutions.games import *\n"
TAKE_1_OR_2 = "def moves(n): return [n - k for k in (1, 2) if k <= n]\n"
WINS = f"{TAKE_1_OR_2}table = tabulate(Solver(moves).wins, range(30))\n"
GRUNDY = WINS.replace(".wins", ".grundy")
SPLITS = (
    "def moves(n): return [(a, n - a) for a in range(1, n)]\n"
    "table = tabulate(SplitSolver(moves).grundy, range(1, 30))\n"
)


def findings(code):
    """The pieces under each heading, and under None those that come first."""
    game, found = {}, Findings(lambda _: nullcontext())
    exec(START + code, game)
    list(found.gather(game))
    sections, heading = {}, None
    for piece in found.pieces():
        if piece[0] == "heading":
            heading = piece[1]
        else:
            sections.setdefault(heading, []).append(piece)
    return sections


@pytest.mark.parametrize(
    ("guess", "kind", "cause"),
    [
        ("def guess(n): return 'win' if n % 3 else 'loss'", "error", "Return True for a win"),
        ("def guess(n): n % 3 != 0", "error", "`return` missing"),
        ("def guess(x, y): return True", "error", "one argument"),
        ("def geuss(n): return True", "note", "there is `geuss`"),
        ("def my_guess(n): return True", "note", "there is `my_guess`"),
        ("", "note", "no guess to check yet"),
    ],
)
def test_a_slip_in_the_guess_is_named_and_spares_the_rest(guess, kind, cause):
    found = findings(WINS + guess)
    ((said_kind, said),) = found[None]
    assert said_kind == kind
    assert cause in said
    assert found["The table"]
    assert found["Suggested rules"][0][0] == "rule"


@pytest.mark.parametrize(
    ("code", "cause"),
    [("table = tabulate(abs, range(0))", "range.0"), ("tabel = tabulate(abs, range(3))", "Rename `tabel`")],
)
def test_a_slip_in_the_table_is_named(code, cause):
    with pytest.raises(ValueError, match=cause):
        findings(code)


@pytest.mark.parametrize(
    ("game", "right", "condition"),
    [
        (WINS, "n % 3 != 0", "Some move"),
        (WINS.replace("(moves)", "(moves, misere=True)"), "n % 3 != 1", "Some move"),
        (WINS.replace("Solver(moves).wins", "lambda n, s=Solver(moves): s.wins(n)"), "n % 3 != 0", "Some move"),
        (GRUNDY, "n % 3 != 0", "Some move"),
        (GRUNDY, "n % 3", "mex"),
        (SPLITS, "1 - n % 2", "mex"),
    ],
)
def test_the_proof_check_knows_the_kind_of_game(game, right, condition):
    game += "large = range(200, 210)\n"
    found = findings(f"{game}def guess(n): return {right}")
    assert [found[None][0][0], found["Proof check"][0][0]] == ["holds", "holds"]
    assert "Winning moves" in found["Proof check"][-1][1]
    found = findings(f"{game}def guess(n): return {right} if n < 100 else type({right})(1)")
    assert [found[None][0][0], found["Proof check"][0][0]] == ["fails", "fails"]
    assert condition in found["Proof check"][0][1]


@pytest.mark.parametrize(
    ("code", "note"),
    [
        (f"{WINS}def guess(n): return n % 3 != 0", "Only small positions"),
        (f"{SPLITS}def guess(n): return n % 2 == 0", "needs the Grundy number"),
        (f"{WINS}def moves(n): return range(n)\ndef guess(n): return n % 3 != 0", "no proof check"),
        ("def guess(n): return n\ntable = tabulate(abs, range(30), plain=True)", "no proof check"),
    ],
)
def test_the_proof_check_says_what_it_left_out(code, note):
    pieces = findings(code)["Proof check"]
    assert any(note in text for _, text in pieces)
    assert {kind for kind, _ in pieces} <= {"note", "drawing"}


def test_a_long_list_shows_its_losing_positions_and_folds_the_rest():
    found = findings("table = tabulate(lambda s: sum(s) % 3 > 0, all_sets(range(1, 10), range(1, 5)))")
    losing, whole = found["The table"]
    assert "Losing positions" in losing[1]
    assert whole[:2] == ("fold", "All 255 positions")


def test_a_suggested_guess_keeps_its_helpers_to_itself():
    game = "table = tabulate(lambda a: __import__('math').gcd(*a) > 1, range(1, 16), range(1, 16))"
    names = {}
    exec(findings(game)["Suggested rules"][0][3], names)
    assert names.keys() == {"__builtins__", "guess"}
    assert [names["guess"](pair) for pair in [(91, 65), (91, 64)]] == [True, False]
