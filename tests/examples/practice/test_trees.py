from functools import cache
from itertools import product
from random import Random

from solutions.examples.trees import value
from solutions.games import Solver, all_sets, all_strings, all_trees, mex


def children(tree, vertex):
    return [child for parent, child in tree if parent == vertex]


def subtree(tree, vertex):
    return [vertex, *(below for child in children(tree, vertex) for below in subtree(tree, child))]


def test_arc162_c_only_a_subtree_with_at_most_one_blank_can_be_won():
    numbers = range(3)
    for tree, k in product(all_trees(4, rooted=True), numbers):
        parts = [[v - 1 for v in subtree(tree, top)] for top in range(1, 5)]

        @cache
        def first_wins(row, first_to_move, parts=parts, k=k):
            if None not in row:
                return any(mex(row[v] for v in part) == k for part in parts)
            options = ((*row[:v], x, *row[v + 1 :]) for v in range(4) if row[v] is None for x in numbers)
            return (any if first_to_move else all)(first_wins(after, not first_to_move) for after in options)

        for row in product([None, *numbers], repeat=4):
            nearly_full = [[row[v] for v in part] for part in parts if sum(row[v] is None for v in part) <= 1]
            in_one = any(mex(x if y is None else y for y in part) == k for part in nearly_full for x in numbers)
            assert first_wins(row, True) == in_one


def test_arc112_c_a_subtree_takes_three_turns_a_vertex():
    rng = Random(0)
    for tree in all_trees(6, rooted=True):
        coins, trail, entered, turn = set(range(1, 7)), [1], {}, 0
        while coins or len(trail) > 1:
            turn += 1
            if trail[-1] in coins:
                coins.remove(trail[-1])
            elif options := [child for child in children(tree, trail[-1]) if child in coins]:
                trail.append(rng.choice(options))
                entered[trail[-1]] = turn
            else:
                left = trail.pop()
                assert turn - entered[left] + 1 == 3 * len(subtree(tree, left))


def test_agc010_f_only_moves_to_fewer_stones_matter():
    for tree in all_trees(4):
        beside = {v: [a + b - v - 2 for a, b in tree if v + 1 in (a, b)] for v in range(4)}

        def moves(position, beside=beside):
            v, stones = position
            return [(to, (*stones[:v], stones[v] - 1, *stones[v + 1 :])) for to in beside[v] if stones[v]]

        wins = Solver(moves).wins
        for stones in product(range(4), repeat=4):
            downhill = Solver(lambda v, stones=stones, beside=beside: [u for u in beside[v] if stones[u] < stones[v]])
            assert all(wins((v, stones)) == downhill.wins(v) for v in range(4))


def test_455b_two_bits_decide_any_number_of_rounds():
    for words in all_sets(all_strings("ab", range(1, 4)), 2):

        def longer(prefix, words=words):
            return [word[: len(prefix) + 1] for word in words if word.startswith(prefix) and word != prefix]

        def moves(position):
            prefix, rounds = position
            if options := longer(prefix):
                return [(after, rounds) for after in options]
            return [(after, rounds - 1) for after in longer("") if rounds > 1]

        can_win, can_lose = Solver(longer).wins(""), Solver(longer, misere=True).wins("")
        wins = Solver(moves).wins
        assert all(wins(("", k)) == (can_win and (can_lose or k % 2 == 1)) for k in range(1, 5))


def test_1610i_the_pinned_vertices_are_one_ground():
    rng = Random(0)
    for tree in all_trees(7):
        pinned = set(rng.sample(range(2, 8), rng.randint(0, 3))) | {1}

        def moves(edges, pinned=pinned):
            for cut in edges:
                held, rest = set(pinned), edges - {cut}
                for _ in rest:
                    held.update(*(edge for edge in rest if held.intersection(edge)))
                yield frozenset(edge for edge in rest if edge[0] in held)

        merged = tuple(tuple(1 if v in pinned else v for v in edge) for edge in tree)
        assert Solver(moves).grundy(frozenset(tree)) == value(merged)
