"""Small games of every awkward kind, and between them on every view. The browser tests play them too."""

from itertools import combinations
from math import inf

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards import cards, graph, grid, piles, spans, tree
from solutions.problems.kit.play import CostGame, Move, OutcomeGame, ScoreGame, take_stones


def start(kind, title, value, **fields):
    """`value` is worked out from the known theory of each game, not by the code under test."""
    return kind(title=title, how=tr("Pick a piece.", "駒を選びます。"), case=None, expect=lambda _: value, **fields)


def nim(counts, value, ending=Outcome.LOSS):
    def moves(p):
        return [(*p[:i], left, *p[i + 1 :]) for i, count in enumerate(p) for left in range(count)]

    def draw(p):
        return piles(p, room=max(counts))

    title = f"{counts} {ending.value}"
    return start(
        OutcomeGame, title, value, position=counts, moves=moves, draw=draw, describe=take_stones, ending=ending
    )


def subsets(counts, value):
    """One stone from each of any piles: the pieces of one move can be a part of another's."""

    def moves(p):
        full = [i for i, count in enumerate(p) if count]
        for size in range(1, len(full) + 1):
            for chosen in combinations(full, size):
                yield tuple(count - (i in chosen) for i, count in enumerate(p))

    return start(OutcomeGame, f"{counts}", value, position=counts, moves=moves, draw=piles, describe=take_stones)


def chase(squares, a, b):
    """Unequal players, and a won game with cycles: the winner has to make progress."""

    def moves(p):
        mine, theirs, turn = p
        return [(theirs, to, 1 - turn) for to in (mine - 1, mine + 1) if 0 <= to < squares and to != theirs]

    def draw(p):
        names = ("first", "second")
        tokens = {p[0]: names[p[2]], p[1]: names[1 - p[2]]}
        return cards([""] * squares, labels=range(1, squares + 1), tokens=tokens)

    def describe(_, after):
        return Move(tr(f"To {after[1] + 1}", f"{after[1] + 1} へ"), [after[1]])

    title, value = f"{squares} {a} {b}", (b - a) % 2 == 0
    return start(OutcomeGame, title, value, position=(a, b, 0), moves=moves, draw=draw, describe=describe)


def words(names, value):
    """An opening that names any word; draws; and several moves that lead to one position."""

    def choices(tail):
        return [word for word in names if tail in ("", word[:3])]

    def draw(tail):
        links = [(u, v) for u in names for v in choices(u[-3:])]
        return graph(names, links, caption=f"{tail}…")

    def describe(before, after):
        return [Move(word, [word]) for word in choices(before) if word[-3:] == after]

    def moves(tail):
        return [word[-3:] for word in choices(tail)]

    return start(OutcomeGame, " ".join(names), value, position="", moves=moves, draw=draw, describe=describe)


def colouring(edges, value):
    """The winner is decided by looking at the last position."""
    vertices = range(1, len(edges) + 2)

    def moves(p):
        colour = "WB"[(len(p) - p.count(".")) % 2]
        return [p[:i] + colour + p[i + 1 :] for i in range(len(p)) if p[i] == "."]

    def ending(p):
        spoiled = {u for edge in edges for u, v in (edge, edge[::-1]) if p[v - 1] == "B"}
        white_wins = any(p[v - 1] == "W" and v not in spoiled for v in vertices)
        return white_wins == (len(p) % 2 == 0)

    def draw(p):
        return tree(edges, tokens={v: "white" if p[v - 1] == "W" else "black" for v in vertices if p[v - 1] != "."})

    def describe(before, after):
        (v,) = (v for v in vertices if before[v - 1] != after[v - 1])
        return Move(tr(f"Paint {v}", f"{v} を塗る"), [v])

    blank = "." * len(vertices)
    return start(
        OutcomeGame, f"{edges}", value, position=blank, moves=moves, draw=draw, describe=describe, ending=ending
    )


def cutting(parents, value):
    """Edges are what is picked."""

    def moves(left):
        for cut in sorted(left):
            gone = {cut}
            gone |= {v for v in sorted(left) if parents[v] in gone and not gone.add(v)}
            yield left - gone

    def draw(left):
        return tree(parents.items(), upward=True, gone=parents.keys() - left)

    def describe(before, after):
        v = min(before - after)
        return Move(tr(f"Cut {parents[v]}–{v}", f"{parents[v]}–{v} を切る"), [(parents[v], v)])

    return start(
        OutcomeGame, f"{parents}", value, position=frozenset(parents), moves=moves, draw=draw, describe=describe
    )


def maze(rows, value):
    """The opening move places the token."""
    free = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."]

    def moves(path):
        near = [(r, c) for r, c in free if not path or abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1]
        return [(*path, cell) for cell in near if cell not in path]

    def draw(path):
        return grid(rows, gone=path[:-1], tokens=dict.fromkeys(path[-1:], "shared"))

    def describe(_, path):
        return Move(f"({path[-1][0] + 1}, {path[-1][1] + 1})", [path[-1]])

    return start(OutcomeGame, " ".join(rows), value, position=(), moves=moves, draw=draw, describe=describe)


def intervals(given, value):
    def moves(left):
        return [frozenset(j for j in left if given[j][1] <= given[i][0] or given[i][1] <= given[j][0]) for i in left]

    def describe(before, after):
        return [Move(f"{given[i]}", [i]) for i, left in zip(before, moves(before), strict=True) if left == after]

    everything = frozenset(range(len(given)))

    def draw(left):
        return spans(given, gone=everything - left)

    return start(OutcomeGame, f"{given}", value, position=everything, moves=moves, draw=draw, describe=describe)


def ends(row, value):
    def moves(p):
        return [(row[p[0]], p[1:]), (row[p[-1]], p[:-1])] if p else []

    def describe(before, after):
        (i,) = set(before) - set(after)
        return Move(tr(f"Take card {i + 1}", f"{i + 1} 枚目を取る"), [i])

    everything = tuple(range(len(row)))

    def draw(p):
        return cards(row, gone=set(everything) - set(p))

    return start(ScoreGame, f"{row}", value, position=everything, moves=moves, draw=draw, describe=describe)


def tolls(edges, value):
    vertices = sorted({v for edge in edges for v in edge[:2]})
    return start(
        CostGame,
        f"{edges}",
        value,
        position=1,
        moves=lambda here: [(cost, v) for u, v, cost in edges if u == here],
        draw=lambda here: graph(vertices, edges, tokens={here: "shared"}),
        describe=lambda u, v: Move(f"{u} → {v}", [v]),
    )


GAMES = {
    "nim": lambda: nim((1, 2, 4), True),
    "lost nim": lambda: nim((1, 2, 3), False),
    "many moves": lambda: nim((18, 17), True),
    "misere": lambda: nim((1, 1, 1), False, Outcome.WIN),
    "drawn ending": lambda: nim((1, 2), Outcome.DRAW, Outcome.DRAW),
    "subsets": lambda: subsets((1, 2, 3), True),
    "chase": lambda: chase(7, 1, 5),
    "lost chase": lambda: chase(7, 1, 4),
    "words": lambda: words(("abcd", "bcda", "ada", "xbcda"), True),
    "endless words": lambda: words(("abcabc", "abcxyz", "xyzend"), True),
    "drawn words": lambda: words(("abcdef", "defabc"), Outcome.DRAW),
    "colouring": lambda: colouring(((1, 2), (2, 3), (2, 4)), True),
    "matched colouring": lambda: colouring(((1, 2), (2, 3), (3, 4), (2, 5), (5, 6)), False),
    "cutting": lambda: cutting({2: 1, 3: 2, 4: 2, 5: 4}, True),
    "maze": lambda: maze((".##", "...", "#.#"), True),
    "intervals": lambda: intervals(((1, 3), (2, 6), (3, 5), (5, 8)), True),
    "ends": lambda: ends((4, 2, 9, 7, 1, 5), 2),
    "tolls": lambda: tolls(((1, 2, 1), (2, 3, 1), (3, 1, 1), (2, 4, 1)), 5),
    "free cycle": lambda: tolls(((1, 2, 0), (2, 1, 0), (1, 3, 7)), 7),
    "endless tolls": lambda: tolls(((1, 2, 1), (2, 1, 0), (2, 3, 4)), inf),
}
