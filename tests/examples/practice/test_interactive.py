from functools import cache
from itertools import combinations, product

from solutions.games import mex


def test_1867c_only_the_first_move_gains():
    @cache
    def result(numbers, rounds):
        def after_adding(x):
            grown = numbers | {x}
            replies = [result(grown - {y}, rounds - 1) for y in grown if y < x and rounds]
            return min(replies, default=mex(grown))

        return max(after_adding(x) for x in range(7) if x not in numbers)

    for size in (1, 2, 3):
        for numbers in map(frozenset, combinations(range(5), size)):
            assert result(numbers, size) == mex(numbers | {mex(numbers)})


def test_1503b_colour_3_is_safe_once_half_of_the_chessboard_is_full():
    for n in (2, 3):
        cells = list(product(range(n), repeat=2))
        boards = {frozenset()}
        for _ in cells:
            grown = set()
            for board, banned in product(boards, (1, 2, 3)):
                free = [(cell, 1 + sum(cell) % 2) for cell in cells if cell not in dict(board)]
                grown.add(board | {next((move for move in free if move[1] != banned), (free[0][0], 3))})
            boards = grown
        for board in map(dict, boards):
            assert all(board[i, j] not in (board.get((i + 1, j)), board.get((i, j + 1))) for i, j in cells)


def test_1934d2_an_even_count_of_ones_wins():
    @cache
    def wins(p):
        return any(not wins(part) and not wins(p ^ part) for part in range(1, p) if p ^ part < p)

    assert all(wins(p) == (p.bit_count() % 2 == 0) for p in range(1, 128))


def test_1375f_one_move_wins_exactly_from_even_spacing_with_the_largest_barred():
    for piles, barred in product(combinations(range(1, 10), 3), range(3)):
        allowed = [pile for i, pile in enumerate(piles) if i != barred]
        wins_now = any(all(pile + y in piles for pile in allowed) for y in range(1, 10))
        assert wins_now == (barred == 2 and piles[0] + piles[2] == 2 * piles[1])
