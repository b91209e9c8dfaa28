"""A game that cannot be solved gets an error that says what to change."""

from itertools import count, repeat

import pytest

from solutions.games import CyclicSolver, GameError, PartisanSolver, ScoreSolver, Solver, SplitSolver
from solutions.games.language import speaking

QUESTIONS = {
    "wins": lambda moves, **options: Solver(moves, **options).wins,
    "winning moves": lambda moves, **options: Solver(moves, **options).winning_moves,
    "grundy": lambda moves, **options: Solver(moves, **options).grundy,
    "split": lambda moves, **options: SplitSolver(lambda p: ((q,) for q in moves(p)), **options).grundy,
    "score": lambda moves, **options: ScoreSolver(lambda p: ((1, q) for q in moves(p)), **options).score,
    "partisan": lambda moves, **options: PartisanSolver(moves, moves, **options).outcome,
    "cyclic": lambda moves, **options: CyclicSolver(moves, **options).outcome,
}
each_question = pytest.mark.parametrize("ask", QUESTIONS.values(), ids=QUESTIONS)


@each_question
@pytest.mark.parametrize(
    "moves",
    [lambda n: [n - 1], lambda n: count(n + 1), lambda n: repeat(1) if n == 2 else range(n)],
    ids=["no end", "new moves for ever", "one move for ever"],
)
def test_an_endless_game_stops_at_the_limit(ask, moves):
    with pytest.raises(GameError, match=r"endless.*`limit` \(now 3,000\)"):
        ask(moves, limit=3000)(2)


@each_question
@pytest.mark.parametrize(
    ("start", "grow"),
    [
        (2, lambda n: n * n),
        ("a", lambda s: s + s),
        ((), lambda t: (t, t)),
        ((), lambda t: (t,)),
        ((), lambda t: t + (1,) * 50),
    ],
    ids=["squared", "doubled", "branching", "nested", "longer"],
)
def test_growing_positions_are_stopped_before_memory_runs_out(ask, start, grow):
    with pytest.raises(GameError, match="keep growing"):
        ask(lambda position: [grow(position)])(start)


def test_ever_larger_moves_of_one_position_are_stopped():
    with pytest.raises(GameError, match="endless"):
        Solver(lambda n: (n << k for k in count(1))).grundy(1)


@pytest.mark.parametrize("question", ["wins", "grundy"])
def test_a_huge_heap_is_refused_before_its_moves_fill_memory(question):
    with pytest.raises(GameError, match=r"too (large|many)"):
        getattr(Solver(lambda n: range(n - 1, -1, -1)), question)(10**6 if question == "wins" else 10**5)


def test_the_limit_is_for_one_question_and_a_refusal_spoils_nothing():
    solver = Solver(lambda n: [n - 1] if n else [], limit=100)
    with pytest.raises(GameError):
        solver.wins(1000)
    assert [solver.wins(n) for n in range(1001)] == [n % 2 == 1 for n in range(1001)]


def test_a_large_position_that_does_not_grow_is_fine():
    assert Solver(lambda row: [row[1000:]] if row else []).grundy(tuple(range(21_000))) == 1


@pytest.mark.parametrize("name", [name for name in QUESTIONS if name != "cyclic"])
@pytest.mark.parametrize("length", [1, 3])
def test_a_cycle_points_to_the_cyclic_solver(name, length):
    with pytest.raises(GameError, match=r"return to.*CyclicSolver"):
        QUESTIONS[name](lambda n: [(n + 1) % length])(0)


@each_question
@pytest.mark.parametrize("start", [[1, 2], ([1], 2), 3, 0])
def test_an_unhashable_position_is_named(ask, start):
    with pytest.raises(GameError, match=r"\[1.*unhashable.*tuple"):
        ask(lambda n: [n - 1] if n else [[1, 2]])(start)


@pytest.mark.parametrize("name", ["wins", "winning moves", "grundy", "partisan", "cyclic"])
def test_a_forgotten_return_is_explained(name):
    with pytest.raises(GameError, match="returned None for 0"):
        QUESTIONS[name](lambda n: [n - 1] if n else None)(2)


@each_question
def test_an_error_inside_moves_is_left_as_it_is(ask):
    with pytest.raises(TypeError, match="unsupported operand"):
        ask(lambda n: [n - "1"])(2)


def test_moves_of_the_wrong_form_are_explained():
    with pytest.raises(GameError, match="gave 1, but each move must be a tuple of parts"):
        SplitSolver(lambda n: [n - 1]).grundy(2)
    for move in (1, (1, 2, 3)):
        with pytest.raises(GameError, match=r"pair \(gain, next position\)"):
            ScoreSolver(lambda n, move=move: [move]).score(2)
    with pytest.raises(GameError, match='"L" or "R"'):
        PartisanSolver(range, range).wins(1, "Left")
    with pytest.raises(GameError, match="misère"):
        Solver(range, misere=True).grundy(1)


def test_errors_speak_japanese():
    with speaking("ja"), pytest.raises(GameError, match="局面 0 に戻る"):
        Solver(lambda n: [n]).grundy(0)
