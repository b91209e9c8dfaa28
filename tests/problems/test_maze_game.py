from itertools import product
from random import Random

from solutions.problems.kit.generators import random_grid
from solutions.problems.maze_game import rules
from solutions.problems.maze_game.attempts.remove_each_cell import most_dominoes
from solutions.problems.maze_game.figures import BRANCHED, MAZE, layouts, progress
from solutions.problems.maze_game.solution import solve


def test_rectangles_are_won_on_the_colour_with_more_cells():
    for height, width in product(range(1, 8), repeat=2):
        even = [cell for cell in product(range(height), range(width)) if sum(cell) % 2 == 0]
        assert solve(["." * width] * height) == (even if height * width % 2 else [])


def test_the_last_maze_of_the_experiment():
    _, cells = rules.opening(MAZE)
    assert sorted(sum(cell) % 2 for cell in cells) == [0] * 5 + [1] * 5
    assert {sum(cell) % 2 for cell in rules.winning_cells(MAZE)} == {0, 1}
    assert max(map(len, layouts(cells))) == 3


def test_sliding_agrees_with_matching_again_on_mazes_too_large_to_play_out():
    rng = Random(0)
    for _ in range(30):
        maze = random_grid(rng, 9, 9, "....#")
        cells = set(rules.opening(maze)[1])
        most = most_dominoes(cells)
        assert solve(list(maze)) == [cell for cell in sorted(cells) if most_dominoes(cells - {cell}) == most]


def test_the_run_that_the_page_follows():
    top, stars = [((0, 0), (0, 1)), ((0, 2), (0, 3))], {(0, 0), (0, 2), (0, 4)}
    assert progress(BRANCHED, turns=5) == (top, stars)
    assert progress(BRANCHED, turns=6) == ([*top, ((1, 1), (2, 1))], stars)
    assert progress(BRANCHED)[1] == stars == set(rules.winning_cells(BRANCHED))


def test_a_marked_cell_is_surrounded_by_dominoes_that_never_move():
    rng = Random(1)
    for _ in range(30):
        maze = random_grid(rng, 5, 5, "...#")
        _, cells = rules.opening(maze)
        final, _ = progress(maze)
        for turns in range(len(cells)):
            dominoes, marked = progress(maze, turns)
            frozen = [domino for domino in dominoes if marked & set(domino)]
            across = {one for domino in frozen for one, other in (domino, domino[::-1]) if other in marked}
            assert {near for cell in marked for near in rules.beside(cell)} & cells <= across
            assert set(frozen) <= set(final)
