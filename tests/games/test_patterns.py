"""The pattern finder is given only the rules of each game."""

import random
from itertools import islice, product

import pytest

from solutions.games import (
    GameError,
    Outcome,
    Solver,
    SplitSolver,
    all_lists,
    counterexample,
    octal,
    subtraction,
    suggest,
    tabulate,
)
from solutions.games.language import speaking
from solutions.games.patterns.formula import spaced

LOSES = "The player to move loses exactly when "


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def harlequin(apples):
    return (after for after in product(*({a, max(a - 1, 0)} for a in apples)) if after != apples)


def nim(heaps):
    return ((*heaps[:i], left, *heaps[i + 1 :]) for i, heap in enumerate(heaps) for left in range(heap))


def alice_and_brown(piles):
    x, y = piles
    yield from ((x - 2 * i, y + i) for i in range(1, x // 2 + 1))
    yield from ((x + i, y - 2 * i) for i in range(1, y // 2 + 1))


def wythoff(heaps):
    yield from nim(heaps)
    yield from ((heaps[0] - k, heaps[1] - k) for k in range(1, min(heaps) + 1))


def texts(*arguments, **options):
    return [rule.text for rule in suggest(tabulate(*arguments, **options))]


def test_harlequin():
    wins = Solver(harlequin).wins
    assert texts(wins, range(8), range(8), names=("a", "b")) == [LOSES + "a and b are both even"]
    assert texts(wins, product(range(4), repeat=3)) == [LOSES + "every item of (x, y, z) is even"]
    assert texts(wins, [p for n in (1, 2, 3) for p in product(range(1, 5), repeat=n)])[0].endswith("is even")


def test_nim():
    solver = Solver(nim)
    assert texts(solver.grundy, range(8), range(8))[0] == "The value is x xor y"
    assert texts(solver.wins, product(range(6), repeat=3)) == [LOSES + "x xor y xor z = 0"]
    assert LOSES + "x = y" in texts(solver.wins, range(8), range(8))


@pytest.mark.parametrize(("d", "k"), [(10, 1), (25, 2)])
def test_circle_game(d, k):
    def inside(p):
        return p[0] ** 2 + p[1] ** 2 <= d * d

    solver = Solver(lambda p: filter(inside, [(p[0] + k, p[1]), (p[0], p[1] + k)]))
    steps = range(0, d + 1, k)
    assert "Each diagonal is constant: the value depends only on x − y" in texts(
        solver.grundy, steps, steps, where=inside
    )


def test_alice_and_brown():
    wins = Solver(alice_and_brown).wins
    assert texts(wins, range(10), range(10))[0] == LOSES + "|x − y| ≤ 1"
    assert texts(wins, range(12), range(12), where=lambda p: p[0] >= p[1])[0] == LOSES + "|x − y| ≤ 1"
    assert texts(wins, range(12), range(12), where=lambda p: p[0] <= p[1])[0] == LOSES + "|x − y| ≤ 1"


def test_games_with_no_such_rule():
    grundys_game = SplitSolver(lambda n: ((a, n - a) for a in range(1, (n + 1) // 2)))
    assert texts(grundys_game.grundy, range(250)) == []


def test_wythoff():
    assert texts(Solver(wythoff).wins, range(16), range(16)) == [LOSES + "⌊|x − y| × (1 + √5) / 2⌋ = min(x, y)"]


@pytest.mark.parametrize(
    ("function", "text"),
    [
        (lambda p: (p[0] + p[1]) % 3 != 1, LOSES + "(x + y) mod 3 = 1"),
        (lambda p: (p[0] - p[1]) % 5 > 1, LOSES + "(x − y) mod 5 ∈ {0, 1}"),
        (lambda p: p[0] % 3 + p[1] % 3 > 0, LOSES + "every item of (x, y) is a multiple of 3"),
        (lambda p: p[1] % 2 == 1, LOSES + "y is even"),
        (lambda p: not -1 <= p[0] - p[1] <= 2, LOSES + "-1 ≤ x − y ≤ 2"),
        (lambda p: p[0] > p[1], LOSES + "x ≤ y"),
        (lambda p: p[0] - p[1] != 3, LOSES + "x − y = 3"),
        (lambda p: list(Outcome)[p[0] % 3], "x mod 3 decides the value: 0 → W, 1 → L, 2 → D"),
        (lambda p: (p[0] + p[1]) ** 5, "Each antidiagonal is constant: the value depends only on x + y"),
        (lambda p: True, "Every value is the same: win"),
    ],
)
def test_each_family_of_rules_also_predicts_a_larger_table(function, text):
    rules = suggest(tabulate(function, range(10), range(10)))
    assert rules[0].text == text
    assert rules[0].status == "fits 100 positions and 1,500 more, up to (39, 39); not proved"
    assert counterexample(rules[0], tabulate(function, range(25), range(25))) is None


def test_a_period_after_a_preperiod_and_with_a_step():
    assert texts(lambda n: 9 if n < 7 else n % 3, range(2, 40)) == [
        "The value is x mod 3 if x > 6; otherwise 9",
        "From x = 7 on, the period is 3: [1, 2, 0]",
    ]
    (rule,) = suggest(tabulate(lambda n: n // 4 * 3 + n % 2 + 1, range(30), names="n"))
    assert rule.text == "From n = 0 on, the period is 4, adding 3 each time round: [1, 2, 1, 2]"
    assert rule(4001) == 3002


def test_a_period_is_proved_only_once_the_table_reaches_the_bound():
    kayles = octal("0.77")
    fitting, proved = (suggest(tabulate(kayles.grundy, range(size)))[0] for size in (167, 168))
    assert fitting.text == proved.text == "From x = 71 on, the period is 12: [7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2]"
    assert (fitting.proved, proved.proved) == (False, True)
    assert proved.status == "proved: Guy–Smith bound"
    assert not suggest(tabulate(lambda n: kayles.grundy(n), range(300)))[0].proved
    assert suggest(tabulate(kayles.wins, range(168)))[0].text == "From x = 1 on, the period is 1: [W]"


def test_a_window_proves_a_subtraction_game():
    game = subtraction([1, 3, 4])
    assert not suggest(tabulate(game.grundy, range(10)))[0].proved
    assert repr(suggest(tabulate(game.wins, range(11)))) == (
        "From x = 0 on, the period is 7: [L, W, L, W, W, W, W] (proved: a window repeats)"
    )


def test_tiny_tables_get_no_rule():
    for values in product([False, True], repeat=9):
        assert texts(values.__getitem__, range(9)) == []
        assert texts(lambda p, values=values: values[3 * p[0] + p[1]], range(3), range(3)) == []


@pytest.mark.sweep
@pytest.mark.parametrize(("size", "kinds"), list(product((4, 5, 6, 8, 12), (2, 3, 5))))
def test_random_tables_get_no_rule(size, kinds):
    rng = random.Random(size * kinds)
    for positions in (range(3 * size), product(range(size), repeat=2), all_lists(range(3), range(size // 2))):
        positions = list(islice(positions, 200))  # As a list, so that nothing beyond it can help.
        assert texts(lambda _: rng.randrange(kinds), positions) == []
        assert texts(lambda _: rng.randrange(kinds) > 0, positions) == []


def test_tables_of_other_things_get_no_rule():
    assert texts(Solver(nim).winning_moves, range(5), range(5)) == []
    assert texts(len, ["a", "bb", "ccc"]) == texts(abs, []) == []


def test_japanese_has_a_space_around_mathematics_but_not_inside_it():
    assert spaced("値はmax(|Aの総和|, Aの長さ, 1)と|x − y|の和") == "値は max(|A の総和|, A の長さ, 1) と |x − y| の和"


def test_suggestions_show_in_both_languages_and_escape_names():
    table = tabulate(Solver(harlequin).wins, range(6), range(6), names=("<a>", "b"))
    assert "<td>The player to move loses exactly when &lt;a&gt; and b" in suggest(table)._repr_html_()
    assert (
        repr(suggest(tabulate(abs, range(3))))
        == "No convincing rule found in these 3 positions. That is few: try a larger table."
    )
    with speaking("ja"):
        assert (
            repr(suggest(table))
            == "手番側が負ける ⇔ <a> と b がともに偶数（表の 36 局面と、(23, 23) までの 540 局面で成立、未証明）"
        )


@pytest.mark.parametrize("question", ["wins", "grundy", "outcome"])
def test_the_smallest_counterexample(question):
    table = tabulate(getattr(Solver(harlequin), question), range(5, -1, -1), range(6))
    assert counterexample(lambda p: sum(p) % 2 == 1, table) == (1, 1)
    assert counterexample(lambda p: sum(p) % 2 == 1, table, key=lambda p: -sum(p)) == (5, 5)
    assert counterexample(lambda p: p[0] % 2 == 1 or p[1] % 2 == 1, table) is None


def test_numbers_are_compared_as_numbers():
    table = tabulate(Solver(nim).grundy, range(6), range(6))
    assert counterexample(lambda p: abs(p[0] - p[1]), table) == (1, 2)
    assert counterexample(lambda p: p[0] ^ p[1], table) is None


def test_misuse_is_explained():
    with pytest.raises(GameError, match="returned None for 0"):
        counterexample(lambda n: None, tabulate(bool, range(3)))
    with pytest.raises(GameError, match="Expected a table"):
        suggest([0, 1, 0, 1])
