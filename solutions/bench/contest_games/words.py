"""Games on strings and on trees."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from solutions.bench.contest_games.game import ContestGame, Draw, grundy, nim_sum, wins
from solutions.games import ScoreSolver, TurnSolver, all_strings, all_trees
from solutions.games.positions import Edges


def word(letters: str, least: int = 1) -> Draw:
    return lambda rng: "".join(rng.choices(letters + rng.choice(letters) * rng.randrange(4), k=rng.randint(least, 24)))


def tree(rng: Random) -> Edges:
    return tuple(
        (rng.randint(max(1, child - rng.choice([1, 3, 20])), child - 1), child)
        for child in range(2, rng.randint(3, 22))
    )


def erase(text: str, *pairs: str) -> list[str]:
    return [text[:i] + text[i + 2 :] for i in range(len(text)) if text[i : i + 2] in pairs]


def doubles_rule(text: str) -> bool:
    moves = 0
    while options := erase(text, "aa", "bb", "cc"):
        text, moves = options[0], moves + 1
    return moves % 2 == 1


def coins_in_a_ring(text: str) -> Iterator[str]:
    flipped = {"U": "D", "D": "U"}
    for i in (i for i, coin in enumerate(text) if coin == "U"):
        rest = text[i + 1 :] + text[:i]
        yield flipped[rest[0]] + rest[1:-1] + flipped[rest[-1]] if len(rest) > 1 else rest


def odd_letters(text: str) -> int:
    return sum(count % 2 for count in Counter(text).values())


def runs_for_score(text: str) -> list[tuple[int, str]]:
    spans = ((i, j) for j in range(len(text) + 1) for i in range(j) if len(set(text[i:j])) == 1)
    return [(text[i:j].count("1"), text[:i] + text[j:]) for i, j in spans]


def runs_rule(text: str) -> int:
    runs = sorted(map(len, text.split("0")), reverse=True)
    return sum(runs[::2]) - sum(runs[1::2])


def turn_two(text: str) -> Iterator[str]:
    for i in (i for i, coin in enumerate(text) if coin == "H"):
        turned = text[:i] + "T" + text[i + 1 :]
        yield turned
        yield from (turned[:j] + "HT"[turned[j] == "H"] + turned[j + 1 :] for j in range(i))


def place_operators(text: str) -> bool:
    """The first player puts OR, the second AND, between the digits; the first wants the whole to be true."""

    def moves(signs: str) -> list[str]:
        sign = "|&"[(len(signs) - signs.count("?")) % 2]
        return [signs[:i] + sign + signs[i + 1 :] for i, old in enumerate(signs) if old == "?"]

    def result(signs: str) -> bool | None:
        whole = "".join(digit + sign for digit, sign in zip(text, signs + "&", strict=True))
        return None if "?" in signs else any("0" not in clause for clause in whole.split("|"))

    return TurnSolver(moves, lambda signs: signs.count("|") == signs.count("&"), result).wins("?" * (len(text) - 1))


def distances_from(edges: Edges, start: int) -> dict[int, int]:
    found = {start: 0}
    for _ in edges:
        found |= {v: found[u] + 1 for edge in edges for u, v in (edge, edge[::-1]) if u in found and v not in found}
    return found


def leaves(edges: Edges) -> set[int]:
    return {vertex for vertex, degree in Counter(sum(edges, ())).items() if degree == 1}


def diameter_rule(edges: Edges) -> bool:
    first = distances_from(edges, 1)
    return max(distances_from(edges, max(first, key=first.__getitem__)).values()) % 3 != 1


def coins_win(edges: Edges) -> bool:
    """Pull every coin one step towards a vertex that holds one, whose own coins leave the game."""

    def moves(held: frozenset[int]) -> list[frozenset[int]]:
        ends = leaves(tuple(edge for edge in edges if held.issuperset(edge)))
        return [held - (ends - {vertex}) if len(held) > 1 else frozenset() for vertex in held]

    return wins(moves)(frozenset(range(1, len(edges) + 2)))


def pluck(state: tuple[Edges, int]) -> list[tuple[Edges, int]]:
    edges, target = state
    if target and (not edges or target in leaves(edges)):
        return [((), 0)]
    return [(tuple(edge for edge in edges if leaf not in edge), target) for leaf in leaves(edges)]


def cut_a_branch(edges: Edges) -> Iterator[Edges]:
    for cut in edges:
        rest = tuple(edge for edge in edges if edge != cut)
        kept = distances_from(rest, 1)
        yield tuple(edge for edge in rest if edge[0] in kept)


def branch_rule(edges: Edges) -> int:
    values = Counter[int]()
    for parent, child in sorted(edges, key=lambda edge: -edge[1]):
        values[parent] ^= values[child] + 1
    return values[1]


def colouring_wins(edges: Edges) -> bool:
    """Players colour vertices in turn; the first wins with a vertex of theirs that touches none of the second's."""
    vertices = frozenset(range(1, len(edges) + 2))
    State = tuple[frozenset[int], frozenset[int]]

    def moves(state: State) -> list[State]:
        white, black = state
        return [
            (white | {v}, black) if len(white) == len(black) else (white, black | {v}) for v in vertices - white - black
        ]

    def result(state: State) -> bool | None:
        white, black = state
        touched = {v for edge in edges if black.intersection(edge) for v in edge}
        return bool(white - touched) if white | black == vertices else None

    return TurnSolver(moves, lambda state: len(state[0]) == len(state[1]), result).wins((frozenset(), frozenset()))


def colouring_rule(edges: Edges) -> bool:
    matched: set[int] = set()
    for edge in sorted(edges, key=lambda edge: -edge[1]):
        if matched.isdisjoint(edge):
            matched.update(edge)
    return len(matched) <= len(edges)


def bits(letters: str, longest: int, least: int = 1) -> tuple[list[str]]:
    return (list(all_strings(letters, range(least, longest + 1))),)


GAMES = [
    ContestGame(
        "erase 01 or 10",
        wins(lambda s: erase(s, "01", "10")),
        bits("01", 8),
        lambda s: min(s.count("0"), s.count("1")) % 2 == 1,
        word("01"),
    ),
    ContestGame(
        "erase a double letter", wins(lambda s: erase(s, "aa", "bb", "cc")), bits("abc", 6), doubles_rule, word("abc")
    ),
    ContestGame("coins in a ring", wins(coins_in_a_ring), bits("UD", 8), lambda s: s.count("U") % 2 == 1, word("UD")),
    ContestGame(
        "delete until it can be a palindrome",
        wins(lambda s: [s[:i] + s[i + 1 :] for i in range(len(s))] if odd_letters(s) > 1 else [], True),
        bits("abcd", 5),
        lambda s: odd_letters(s) == 0 or odd_letters(s) % 2 == 1,
        word("abcdefg"),
    ),
    ContestGame(
        "delete a run, score its ones", ScoreSolver(runs_for_score).score, bits("01", 8), runs_rule, word("01")
    ),
    ContestGame(
        "Turning Turtles",
        grundy(turn_two),
        bits("HT", 8),
        lambda s: nim_sum(i for i, c in enumerate(s, 1) if c == "H"),
        word("HT"),
    ),
    ContestGame(
        "OR against AND", place_operators, bits("01", 7, 2), lambda s: "1" in (s[0], s[-1]) or "11" in s, word("001", 2)
    ),
    ContestGame(
        "delete every copy of a letter",
        wins(lambda s: [s.replace(c, "") for c in s]),
        bits("abc", 6),
        lambda s: len(set(s)) % 2 == 1,
        word("abcde"),
    ),
    ContestGame("pull the coins on a tree", coins_win, (list(all_trees(range(1, 11))),), diameter_rule, tree),
    ContestGame(
        "pluck leaves down to a target",
        wins(pluck),
        ([(t, x) for t in all_trees(range(2, 9)) for x in range(1, len(t) + 2)],),
        lambda p: p[1] in leaves(p[0]) or len(p[0]) % 2 == 1,
        lambda r: (t := tree(r), r.randint(1, len(t) + 1)),
    ),
    ContestGame("cut a branch", grundy(cut_a_branch), (list(all_trees(range(1, 9), rooted=True)),), branch_rule, tree),
    ContestGame("colour a tree", colouring_wins, (list(all_trees(range(2, 9))),), colouring_rule, tree),
]
