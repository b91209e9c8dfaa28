from solutions.examples import interactive
from solutions.examples.interactive import TAKES, refutation, winning_takes
from solutions.games import Solver


def moves(heaps):
    for i, stones in enumerate(heaps):
        yield from ((*heaps[:i], stones - take, *heaps[i + 1 :]) for take in TAKES if take <= stones)


SOLVER = Solver(moves)


def test_the_table_holds_a_winning_take_wherever_there_is_one():
    for stones, take in enumerate(winning_takes(40)):
        assert (stones - take,) in SOLVER.winning_moves((stones,)) if take else not SOLVER.wins((stones,))


def game_against(start, choose, monkeypatch):
    """Returns the stones that are left when the program stops."""
    state = {"stones": start, "turn": "opening"}

    def say(line, flush):
        assert flush
        if state["turn"] == "side":
            state["turn"] = {"First": "program", "Second": "judge"}[line]
        else:
            assert state["turn"] == "program"
            assert (state["stones"] - line,) in moves((state["stones"],))
            state.update(stones=state["stones"] - line, turn="judge")

    def listen():
        if state["turn"] == "opening":
            state["turn"] = "side"
            return str(start)
        assert state["turn"] == "judge"
        take = choose([take for take in TAKES if take <= state["stones"]], default=0)
        state.update(stones=state["stones"] - take, turn="program" if take else "over")
        return str(take)

    monkeypatch.setitem(vars(interactive), "print", say)
    monkeypatch.setitem(vars(interactive), "input", listen)
    interactive.play()
    return state


def test_the_program_keeps_to_the_protocol_and_wins(monkeypatch):
    for start in range(30):
        for choose in (min, max):
            assert game_against(start, choose, monkeypatch) == {"stones": 0, "turn": "over"}


def test_the_table_is_refuted_exactly_where_the_second_player_loses():
    best = winning_takes(20)
    for stones in range(21):
        assert bool(refutation(stones, lambda left, _: best[left])) == SOLVER.wins((stones,))


def test_making_seven_fails_as_the_page_says():
    assert refutation(7, lambda _, take: {1: 1, 3: 4, 4: 3}[take]) == [1, 1, 3]


def test_exercise_sides_for_12_and_14():
    assert SOLVER.winning_moves((12,)) == [(9,)]
    assert not SOLVER.wins((14,))
    assert [stones for stones in range(15) if not SOLVER.wins((stones,))] == [0, 2, 7, 9, 14]


def test_exercise_three_heaps():
    assert [SOLVER.grundy((stones,)) for stones in range(6)] == [0, 1, 0, 1, 2, 3]
    assert not SOLVER.wins((3, 4, 5))
    assert SOLVER.winning_moves((2, 4, 5)) == [(1, 4, 5), (2, 4, 4)]


def test_exercise_the_patched_rule():
    def patched(left, take):
        return 7 - take if take > 1 else 4 if left >= 4 else 1

    assert refutation(7, patched) == []
    assert refutation(14, patched) == [1, 4, 1, 4, 3]
    assert SOLVER.winning_moves((8,)) == [(7,)]
