from solutions.games import ScoreSolver, parse
from solutions.problems.kit.generators import all_multisets
from solutions.problems.two_level_cards.rules import moves, tiny
from solutions.problems.two_level_cards.solution import solve


def test_the_library_finds_the_same_mean_and_temperature():
    for a, b, c, d in tiny():
        game = parse(f"{{{{{a}|{b}}}|{{{c}|{d}}}}}")
        # The library gives a card that equals a number a negative temperature.
        assert solve(a, b, c, d) == (4 * game.mean, 4 * max(0, game.temperature))


def test_copies_score_within_one_temperature_of_their_means():
    for card in all_multisets([9, 2, 1, -3], [4]):
        mean, temperature = solve(*card)
        for copies in (1, 2, 3, 4):
            score = ScoreSolver(moves).score(((card,) * copies, True))
            assert copies * mean <= 4 * score <= copies * mean + temperature


def test_the_mean_is_the_average_held_between_c_and_b():
    for a, b, c, d in tiny():
        assert solve(a, b, c, d)[0] == sorted([4 * c, a + b + c + d, 4 * b])[1]


def test_the_cards_that_the_page_works_out():
    assert solve(8, 4, 0, -2) == (10, 14)
    assert solve(20, 4, 0, -2) == (16, 20)
