from itertools import combinations, permutations, product

from solutions.examples.stealing import erase
from solutions.games import Outcome, Solver, TurnSolver
from solutions.problems.kit.distances import neighbours_of
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.shapes import all_shapes


def test_game_is_always_won():
    search = Solver(erase)
    assert all(search.wins(frozenset(range(1, n + 1))) for n in range(1, 13))


def test_everything_nim_is_won_when_the_smallest_pile_is_not_1():
    search = Solver(lambda piles: (tuple(p - k for p in piles if p > k) for k in range(1, min(piles, default=0) + 1)))
    assert all(map(search.wins, all_multisets(range(2, 9), range(1, 4))))


def test_future_failure_is_won_with_an_even_number_of_arrangements():
    def moves(position):
        word, seen = position
        yield from ((other, seen | {other}) for other in set(permutations(word)) - seen)
        yield from ((rest, frozenset({rest})) for rest in combinations(word, max(0, len(word) - 1)) if word)

    search = Solver(moves)
    words = [*product("abc", repeat=2), *product("abc", repeat=3), *product("ab", repeat=4)]
    assert all(search.wins((word, frozenset({word}))) for word in words if len(set(permutations(word))) % 2 == 0)


def test_tree_tac_toe_is_never_won_by_black():
    def moves(position):
        colours, turn = position
        return [(colours[:i] + turn + colours[i + 1 :], "WB"[turn == "W"]) for i in range(6) if colours[i] == "."]

    found = set()
    for tree in all_shapes(6):
        paths = [(a, v, b) for v, around in neighbours_of(tree).items() for a, b in combinations(around, 2)]

        def result(position, paths=paths):
            colours = " " + position[0]
            for a, v, b in paths:
                if colours[a] == colours[v] == colours[b] != ".":
                    return colours[v] == "W"
            return None if "." in colours else Outcome.DRAW

        search = TurnSolver(moves, lambda position: position[1] == "W", result)
        found |= {search.value((start, "W")) for start in ("......", "W.....", ".....W")}
    assert found == {Outcome.WIN, Outcome.DRAW}
