"""The rule finder on positions as contests give them."""

import json
import re
import subprocess
import sys
from collections import Counter
from itertools import count, product
from shutil import which
from typing import NamedTuple

import pytest

from solutions.bench.contest_games import KEPT_ASIDE, TUNED_ON
from solutions.bench.contest_games.game import nim_sum, sign
from solutions.examples import knight, method
from solutions.games import (
    GameError,
    Outcome,
    Solver,
    all_lists,
    all_multisets,
    all_sets,
    all_strings,
    counterexample,
    losing_positions,
    octal,
    suggest,
    tabulate,
)
from solutions.games.language import LANGUAGES, speaking
from solutions.site.pages.page import Page
from solutions.site.paths import PROJECT

GAMES = {game.name: game for game in TUNED_ON}
LOSES = "The player to move loses exactly when "
ONE_OF_EACH_KIND = {
    "take l to r, the winner": LOSES + "x mod (y + z) < y",
    "take a power of k": "The player to move wins exactly when x mod (y + 1) is odd or x mod (y + 1) = y",
    "take up to k neighbours from a ring": "If y = 1, the player to move loses exactly when x is even; "
    "otherwise, exactly when x > y",
    "discard and split, Grundy numbers": "The value is 0 if x and y are both odd; "
    "otherwise 1 more than at (⌈x / 2⌉, ⌈y / 2⌉)",
    "fill in a ticket": LOSES + "2 × x + 9 × y − 9 × z = 0",
    "many heaps, take 1, 3 or 4": LOSES + "the xor of [0, 1, 0, 1, 2, 3, 2][A[i] mod 7] over all i is 0",
    "pick cards for score": "The value is the alternating sum of A in descending order",
    "thin out your own letter": LOSES + "p ≤ q, where p is the number of times that 'AAA' occurs in S "
    "and q is the number of times that 'BBB' occurs in S",
    "pull the coins on a tree": LOSES + "(the diameter of A) mod 3 = 1",
}


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def pasted(rule, **names):
    exec(rule.code, names)
    return names["rule"]


def divisors(n):
    return [n - d for d in range(2, n) if n % d == 0]


@pytest.mark.parametrize("name", ONE_OF_EACH_KIND)
def test_a_rule_is_worded_plainly_holds_far_away_and_can_be_pasted(name):
    table = GAMES[name].table()
    rules = suggest(table)
    assert rules[0].text == ONE_OF_EACH_KIND[name]
    assert GAMES[name].grade(rules) == "found"
    assert counterexample(pasted(rules[0]), table) is None


def test_the_rules_of_the_home_page_and_the_first_chapter():
    assert suggest(tabulate(Solver(knight.moves).wins, range(10), range(10)))[0].text == (
        LOSES + "x mod 4 ≤ 1 and y mod 4 ≤ 1"
    )
    with speaking("ja"):
        (rule,) = suggest(tabulate(Solver(method.moves).wins, range(1, 13), names="n"))
    assert rule.text == "手番側が負ける ⇔ n + 1 が 2 の累乗"
    assert [rule(2**59 + i) for i in (-2, -1, 0)] == [True, False, True]


@pytest.mark.parametrize("positions", [range(1, 101), list(range(1, 101))], ids=["range", "list"])
def test_a_period_that_fails_at_128_gives_way_to_the_true_rule(positions):
    rules = suggest(tabulate(Solver(divisors).wins, positions))
    assert [rule.text for rule in rules] == [LOSES + "x is odd or x is 2 to an odd power"]


def test_a_rule_that_fails_beyond_the_table_is_only_a_near_fit():
    rules = suggest(tabulate(lambda n: n % 3 > 0 or n in (150, 201, 333), range(60)))
    assert not rules
    assert (rules.near[0].text, rules.near[0].exceptions) == (LOSES + "x mod 3 = 0", (150, 201, 333))
    assert rules.features[0][0] == "x mod 3"
    assert re.search("No convincing rule.*fails at 3: 150, 201, 333.*0, 3, 6", rules._repr_html_())


def test_a_sum_of_games_with_no_formula_gets_its_grundy_numbers():
    kayles = octal("0.77").grundy
    rules = suggest(tabulate(lambda rows: nim_sum(map(kayles, rows)) != 0, all_multisets(range(1, 10), (1, 2, 3))))
    assert not rules
    assert "g(1) = 1, g(2) = 2, g(3) = 3, g(4) = 1, g(5) = 4, g(6) = 3" in rules.features[0][0]


def test_a_list_is_never_extended_but_a_generator_is_followed():
    asked = []

    def wins(row):
        asked.append(row)
        return sum(row) % 2 == 1

    table = tabulate(wins, all_sets(range(8), range(1, 5)))
    asked.clear()
    (rule,) = suggest(table)
    assert (asked, rule.beyond, rule.held_out) == ([], 0, 32)
    (rule,) = suggest(table, beyond=((n, 2 * n) for n in count(9)))
    assert (rule.beyond, rule.farthest) == (3000, (3008, 6016))


def test_a_function_that_fails_or_never_ends_past_the_table_is_left_there():
    def endless(n):
        while n > 45:
            pass
        return n % 3 == 0

    tracer = sys.gettrace()
    assert suggest(tabulate(endless, range(40)))[0].farthest == 45
    assert sys.gettrace() is tracer
    assert suggest(tabulate([n % 3 == 0 for n in range(50)].__getitem__, range(40)))[0].farthest == 49


def test_asking_twice_gives_the_same_answer():
    table = tabulate(Solver(method.moves).wins, range(1, 200))
    assert repr(suggest(table)) == repr(suggest(table))


def test_a_feature_of_the_reader_s():
    def vowels(word):
        return sum(letter in "ae" for letter in word)

    table = tabulate(lambda word: vowels(word) % 3 != 1, all_strings("abcde", range(1, 5)))
    (rule,) = suggest(table, features=[vowels])
    assert rule.text == LOSES + "vowels mod 3 = 1"
    assert pasted(rule, vowels=vowels)("abbey cheese") is True
    with pytest.raises(GameError, match="`upper` returned 'A' for 'a'"):
        suggest(table, features=[str.upper])


class Pile(NamedTuple):
    stones: int
    most: int


@pytest.mark.parametrize(
    ("function", "positions", "words"),
    [
        (
            lambda p: p.stones % (p.most + 1),
            [Pile(*p) for p in product(range(20), range(1, 6))],
            "stones mod (most + 1)",
        ),
        (lambda p: max(p) % 2 == 1, list(map(frozenset, all_sets(range(9), range(1, 4)))), "the maximum of A is even"),
        (lambda p: p[0] == p[-1], list(all_lists("ab", range(1, 7))), "the two ends of S"),
        (lambda p: p[0] % 2 == 1 or p[1] == "Bob", list(product(range(40), ["Ann", "Bob"])), "S = 'Ann'"),
        (lambda n: "Alice" if n % 4 else "Bob", range(30), "Bob if x mod 4 = 0; otherwise Alice"),
        (lambda p: sign(p[0] - p[1]), list(product(range(9), repeat=2)), "first if x > y; draw if x = y; otherwise"),
        (
            lambda grid: sum(1 not in row for row in grid) % 2 == 1,
            list(all_lists(all_lists((0, 1), 3), (1, 2, 3))),
            "the number of rows of A without '1' is even",
        ),
        (lambda n: list(Outcome)[n % 3], range(30), "period is 3"),
    ],
)
def test_other_kinds_of_position_and_value(function, positions, words):
    table = tabulate(function, positions)
    rule = suggest(table)[0]
    assert words in rule.text
    assert counterexample(rule, table) is counterexample(pasted(rule), table) is None


def test_losing_positions_are_grouped():
    sets = tabulate(lambda row: sum(row) != 6, all_sets(range(1, 9), range(1, 5)))
    assert losing_positions(sets).rows == [["1", "(6,)"], ["2", "(1, 5), (2, 4)"], ["3", "(1, 2, 3)"]]
    by_parameter = losing_positions(tabulate(lambda p: p[0] % p[1], range(1, 7), (3, 5), names=("n", "k")))
    assert (by_parameter.header[0], by_parameter.rows) == ("k", [["3", "(3, 3), (6, 3)"], ["5", "(5, 5)"]])
    numbers = losing_positions(tabulate(Solver(method.moves).wins, range(1, 20)))
    assert numbers.rows == [["x", "1, 3, 7, 15"], ["differences", "2, 4, 8"]]


@pytest.mark.sweep
@pytest.mark.parametrize(("row", "games"), [(0, KEPT_ASIDE), (1, TUNED_ON)], ids=["kept aside", "tuned on"])
def test_the_manual_states_the_real_score(row, games):
    grades = Counter()
    for game in games:
        table = game.table()
        assert all(game.known(position) == value for position, value in table.values.items()), game.name
        grades[game.grade(suggest(table))] += 1
    assert not grades["false"]
    for language in LANGUAGES:
        rows = re.findall(r"^\|[^|]*((?:\| \d+ ){5})\|$", Page("manual/finder.md", language).text, re.MULTILINE)
        stated = list(map(int, re.findall(r"\d+", rows[row])))
        assert stated == [len(games), *(grades[grade] for grade in ("found", "partial", "nothing", "false"))]


SOME_ANSWERS = """
import json
from solutions.bench.contest_games import TUNED_ON
from solutions.games import suggest
from solutions.games.language import speaking
with speaking("en"):
    print(json.dumps([repr(suggest(game.table())) for game in TUNED_ON[::9]]))
"""
IN_PYODIDE = """
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.FS.mkdir("/project");
python.FS.mount(python.FS.filesystems.NODEFS, { root: "." }, "/project");
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/project')");
python.runPython(process.argv[1]);
"""


@pytest.mark.sweep
def test_pyodide_gives_the_same_answers():
    here, there = (
        json.loads(subprocess.run([*command, SOME_ANSWERS], cwd=PROJECT, capture_output=True, check=True).stdout)
        for command in ([sys.executable, "-c"], [which("node"), "--input-type=module", "-e", IN_PYODIDE])
    )
    assert here == there
