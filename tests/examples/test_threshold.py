from functools import cache
from itertools import combinations
from random import Random

from solutions.examples.figures.threshold import ROW
from solutions.examples.threshold import game_value, last_card, replacements
from solutions.games import ScoreSolver
from solutions.problems.kit.generators import all_lists, random_list

EIGHT = [5, 2, 8, 1, 3, 9, 4, 6]


def halving(row, max_moves=False):
    halves = row[: len(row) // 2], row[len(row) // 2 :]
    return row[0] if len(row) == 1 else (max if max_moves else min)(halving(half, not max_moves) for half in halves)


def replaced(row, places):
    return [max(row) if i in places else card for i, card in enumerate(row)]


def test_a_threshold_can_be_applied_before_or_after_play():
    assert last_card(ROW) == 5
    for row in all_lists(range(3), range(1, 6)):
        assert all(last_card(tuple(int(card >= x) for card in row)) == (last_card(row) >= x) for x in (1, 2))


def test_the_middle_cards_decide():
    for row in all_lists(range(3), range(2, 7)):
        m = len(row) // 2
        assert last_card(row) == (min(row[m], max(row[m - 1], row[m + 1])) if len(row) % 2 else max(row[m - 1], row[m]))


def test_binary_search_agrees_with_trying_every_replacement():
    rng = Random(1)
    for row in (list(random_list(rng, n, 1, 20)) for n in (2, 4, 8, 16) for _ in range(5)):
        for k in range(3):
            best = max(halving(replaced(row, places)) for places in combinations(range(len(row)), k))
            assert game_value(row, lambda x, row=row, k=k: replacements(row, x) <= k) == best


def test_exercise_any_card_may_be_removed():
    @cache
    def value(row, max_moves):
        rests = (row[:i] + row[i + 1 :] for i in range(len(row)))
        return row[0] if len(row) == 1 else (max if max_moves else min)(value(rest, not max_moves) for rest in rests)

    assert value((3, 1, 4, 1, 5, 9), True) == 4


def test_exercise_either_player_starts():
    assert [last_card((8, 1, 5, 2, 7, 9), max_moves) for max_moves in (True, False)] == [5, 2]


def test_exercise_one_replacement():
    scores = {card: halving(replaced(EIGHT, [i])) for i, card in enumerate(EIGHT)}
    assert {card: score for card, score in scores.items() if score > halving(EIGHT)} == {2: 4, 1: 4}


def test_exercise_sums_do_not_split_into_layers():
    search = ScoreSolver(lambda row: [(row[0], row[1:]), (row[-1], row[:-1])] if row else [])
    assert [(sum(row) + search.score(row)) // 2 for row in [(1, 2, 1, 0), (1, 1, 1, 0), (0, 1, 0, 0)]] == [2, 2, 1]
