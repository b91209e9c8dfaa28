from functools import cache
from random import Random

from solutions.examples.threshold import last_card
from solutions.games import ScoreSolver
from solutions.problems.kit.generators import all_multisets, random_list


def test_number_game_bob_may_always_spoil_the_smallest():
    @cache
    def lasts(numbers, k, greedy):
        def survives(rest):
            spoiled = (
                tuple(sorted((*rest[:j], rest[j] + k, *rest[j + 1 :]))) for j in range(1 if greedy else len(rest))
            )
            return all(lasts(after, k - 1, greedy) for after in spoiled) if rest else k == 1

        return k == 0 or any(survives(numbers[:i] + numbers[i + 1 :]) for i, a in enumerate(numbers) if a <= k)

    for numbers in all_multisets(range(1, 5), range(1, 7)):
        assert all(lasts(numbers, k, True) == lasts(numbers, k, False) for k in range(4))


def test_choosing_carrot_extra_moves_shift_the_middle():
    rng = Random(1)
    for n in range(2, 9):
        row = random_list(rng, n, 1, 30)
        for k in range(n - 1):
            kept = 2 + (n - k) % 2
            first = (n - k - kept) // 2
            middles = [row[start : start + kept] for start in range(first, first + k + 1)]
            assert max(last_card(row[i : i + n - k]) for i in range(k + 1)) == max(map(last_card, middles))


def test_manju_game_with_an_even_number_of_boxes():
    def moves(position):
        boxes, last = position
        free = [i for i, box in enumerate(boxes) if box]
        for i in [i for i in free if abs(i - last) == 1] or free:
            yield boxes[i], ((*boxes[:i], 0, *boxes[i + 1 :]), i)

    rng = Random(1)
    for boxes in (random_list(rng, n, 1, 9) for n in (2, 4, 6, 8) for _ in range(4)):
        assert ScoreSolver(moves).score((boxes, -9)) == abs(sum(boxes[::2]) - sum(boxes[1::2]))
