import json
import random
from dataclasses import replace
from functools import cache
from math import inf

import pytest

from solutions.games import Outcome
from solutions.games.language import speaking
from solutions.problems.kit.boards import grid, piles
from solutions.problems.kit.play import Move, take_stones
from solutions.site.play.export import export
from solutions.site.play.opponent import solve, worth
from tests.play.awkward_games import GAMES, nim, tolls


def longest_game(nodes, opponent_starts):
    """The most moves that a reader can hold out for against `reply`; infinite if they can go round for ever."""

    def length(i, opponents_turn, path):
        if (i, opponents_turn) in path:
            return inf
        moves = nodes[i].moves and ([nodes[i].reply] if opponents_turn else nodes[i].moves)
        return max((1 + length(to, not opponents_turn, path | {(i, opponents_turn)}) for _, to in moves), default=0)

    return length(0, opponent_starts, frozenset())


@pytest.mark.parametrize("name", GAMES)
def test_each_awkward_game_has_its_known_value_and_exports(name):
    game = GAMES[name]()
    assert solve(game)[0].value == worth(game.expect(None))
    (start,) = json.loads(export([game]))["starts"]
    for node in start["nodes"]:
        assert (node["reply"] >= 0) == bool(node["moves"])
        assert all(pick < len(node["targets"]) for *_, picks in node["moves"] for pick in picks)


@pytest.mark.parametrize("name", [name for name in GAMES if "toll" not in name and name != "free cycle"])
def test_the_reply_keeps_the_value(name):
    nodes = solve(GAMES[name]())
    for node in filter(lambda node: node.moves, nodes):
        results = {move: move[0] - nodes[move[1]].value for move in node.moves}
        assert results[node.reply] == node.value == max(results.values())


@pytest.mark.parametrize(("name", "starts"), [("chase", True), ("lost chase", False), ("free cycle", True)])
def test_the_opponent_finishes_a_game_that_it_could_drag_out(name, starts):
    assert longest_game(solve(GAMES[name]()), starts) < inf


def test_a_lost_opponent_resists_longest():
    nodes = solve(nim((3, 3), False))
    assert sorted(nodes[nodes[0].reply[1]].position) == [2, 3]


@pytest.mark.parametrize("seed", range(60))
def test_costs_agree_with_a_search_of_bounded_depth(seed):
    rng = random.Random(seed)
    edges = [(u, v, rng.randrange(3)) for u in range(1, 6) for v in range(1, 6) if u != v and rng.random() < 0.35]

    @cache
    def total(here, minimiser, fuel):
        options = [cost + (total(v, not minimiser, fuel - 1) if fuel else inf) for u, v, cost in edges if u == here]
        return (min if minimiser else max)(options, default=0)

    nodes = solve(tolls(edges, None))
    assert nodes[0].value == total(1, True, 12)
    assert all(node.value == node.reply[0] + nodes[node.reply[1]].value for node in nodes if node.moves)
    if nodes[0].value < inf:
        assert longest_game(nodes, True) < inf


def test_a_position_reached_in_two_ways_offers_both():
    data = json.loads(export([GAMES["words"]()]))
    moves = {data["strings"][label]: to for to, label, *_ in data["starts"][0]["nodes"][0]["moves"]}
    assert moves.keys() == {"abcd", "bcda", "ada", "xbcda"}
    assert moves["bcda"] == moves["xbcda"]


def test_shapes_are_written_once():
    data = json.loads(export([GAMES["nim"]()]))
    assert len(set(data["strings"])) == len(data["strings"])
    assert sum(len(node["shapes"]) for node in data["starts"][0]["nodes"]) > 3 * len(data["strings"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": lambda p: [(p[0] + 1,)]}, "over 1500 positions"),
        ({"position": (70,)}, "over 64 moves"),
        ({"position": (0,)}, "over before anyone has moved"),
        ({"describe": lambda *_: Move("Take")}, "a label of their own"),
        ({"describe": lambda *_: []}, "gives no move"),
        ({"describe": lambda _, after: Move(str(after), [7])}, "picks a wrong piece. The board has no piece 7"),
        ({"draw": lambda p: piles(p, room=99)}, "the limit is 400 by 400"),
        (
            {"draw": lambda p: grid(["..."] * 3, cell=20), "describe": lambda *p: Move(str(p), [(0, 0)])},
            "a finger needs 24",
        ),
    ],
)
def test_a_faulty_start_is_refused_with_its_cause(change, message):
    with pytest.raises(ValueError, match=message):
        export([replace(nim((1, 2), Outcome.WIN), **change)])


def test_too_much_data_is_refused():
    with pytest.raises(ValueError, match="over the limit of 500,000"):
        export([replace(nim((1,), True), how="…" * 200_000)])


@pytest.mark.parametrize(
    ("before", "after", "en", "ja"),
    [
        ((5,), (3,), "Take 2", "2 個取る"),
        ((5, 1), (2, 1), "Take 3 from pile 1", "山 1 から 3 個取る"),
        ((5, 1, 2), (4, 1, 1), "Take 1 from piles 1, 3", "山 1、3 から 1 個ずつ取る"),
    ],
)
def test_taking_stones_in_words(before, after, en, ja):
    for code, label in (("en", en), ("ja", ja)):
        with speaking(code):
            assert take_stones(before, after).label == label
