from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.problems.game_on_graph import rules
from solutions.problems.game_on_graph.board import EXAMPLE

PROBLEM = load("game_on_graph")


def test_values_that_the_experiment_points_at():
    value = rules.timed_game(EXAMPLE)
    assert [value(vertex, True, 1) for vertex in (2, 3, 1)] == [1, 3, 9]
    assert (value(1, True, 2), value(1, True, 8)) == (9, 6)
    assert (value(3, False, 3), value(3, False, 8)) == (10, 7)


def test_a_plain_queue_knows_whether_play_ends_and_is_right_with_unit_costs():
    program = OwnProgram(PROBLEM.attempts["plain_queue"])
    for graph in PROBLEM.random_cases(200):
        assert (program.run(rules.write(graph)) == "INFINITY") == (rules.answer(graph) == "INFINITY")
        unit = graph._replace(edges=tuple((a, b, 1) for a, b, _ in graph.edges))
        assert program.run(rules.write(unit)) == rules.answer(unit)
