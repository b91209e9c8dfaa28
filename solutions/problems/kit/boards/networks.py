"""Trees and graphs."""

from cmath import phase, rect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import degrees, pi, sin
from typing import Unpack

from solutions.games.drawing import Colour, Point
from solutions.games.language import tr
from solutions.problems.kit.boards.board import MARGIN, Board, Look, Piece, PieceId, listed, text_width
from solutions.problems.kit.boards.paint import draw_face, draw_token, finish

VERTEX = 32
RAISED_BADGE = (1, -1.8)
LOOP = 30
SAMPLES = 48
Edge = tuple[PieceId, PieceId]


def tree(
    edges: Iterable[Sequence[PieceId]],
    root: PieceId = 1,
    *,
    labels: Mapping[PieceId, object] | None = None,
    upward: bool = False,
    raised_marks: bool = False,
    **look: Unpack[Look],
) -> Board:
    """A tree that hangs from `root`, or grows `upward` from it. Pieces: vertex `v`, and edge `(u, v)` either way round.

    Always give the whole tree, and name what has been removed in `gone`: then the layout never changes.
    """
    edges = list(edges)
    neighbours: dict[PieceId, list[PieceId]] = {root: []}
    for u, v, *_ in edges:
        neighbours.setdefault(u, []).append(v)
        neighbours.setdefault(v, []).append(u)
    depth, order, waiting = {root: 0}, [], [root]
    children: dict[PieceId, list[PieceId]] = {}
    while waiting:
        order.append(vertex := waiting.pop())
        children[vertex] = [other for other in neighbours[vertex] if other not in depth]
        depth |= dict.fromkeys(children[vertex], depth[vertex] + 1)
        waiting += reversed(children[vertex])
    if not len(depth) == len(neighbours) == len(edges) + 1:
        raise ValueError(f"These edges are not a tree that holds the root {root!r}: {edges}")
    across: dict[PieceId, float] = {leaf: i for i, leaf in enumerate(v for v in order if not children[v])}
    for vertex in reversed(order):
        if below := children[vertex]:
            across[vertex] = (across[below[0]] + across[below[-1]]) / 2
    places = {v: (0.8 * across[v], (-0.85 if upward else 0.85) * depth[v]) for v in order}
    return graph(order, edges, places=places, labels=labels, directed=False, raised_marks=raised_marks, **look)


def graph(
    vertices: Iterable[PieceId],
    edges: Iterable[Sequence[PieceId]],
    *,
    places: Mapping[PieceId, Point] | None = None,
    labels: Mapping[PieceId, object] | None = None,
    directed: bool = True,
    raised_marks: bool = False,
    **look: Unpack[Look],
) -> Board:
    """A graph whose edges are `(u, v)` or `(u, v, weight)`. Pieces: vertex `v` and edge `(u, v)`.

    The vertices stand in a ring, unless `places` gives each a (column, row); fractions are fine. `labels` replaces the
    text in a vertex. Edges bend around vertices and around each other. `raised_marks` keeps a mark clear of the
    outline that its vertex gets when it can be picked.
    """
    texts = {v: str((labels or {}).get(v, v)) for v in vertices}
    weights = {(u, v): " ".join(map(str, weight)) for u, v, *weight in edges}
    if strangers := [v for edge in weights for v in edge if v not in texts]:
        raise ValueError(f"An edge ends at {strangers[0]!r}, which is not among the vertices")
    wide = max([VERTEX, *(text_width(text) + 12 for text in texts.values())])
    at = (
        _ring(list(texts), wide)
        if places is None
        else {v: complex((wide + 40) * places[v][0], 72 * places[v][1]) for v in texts}
    )
    routes = {edge: _route(edge, tuple(at.items()), wide, two_way=edge[::-1] in weights) for edge in weights}

    corners = [z + side * complex(wide, VERTEX) / 2 for z in at.values() for side in (-1, 1)]
    corners += [route[len(route) // 2] + side * (6 + 6j) for route in routes.values() for side in (-1, 1)]
    origin = complex(min(z.real for z in corners) - MARGIN, min(z.imag for z in corners) - MARGIN)
    size = complex(max(z.real for z in corners) + MARGIN, max(z.imag for z in corners) + MARGIN) - origin
    board = Board(size.real, size.imag, "")

    gone = look.get("gone", ())
    called = {v: str(v) if text in ("", str(v)) else f"{v} ({text})" for v, text in texts.items()}
    links = []
    for (u, v), route in routes.items():
        link = f"{u}{'→' if directed else '–'}{v}"
        keys = [(u, v)] if directed else [(u, v), (v, u)]
        points = [z - origin for z in route]
        board.pieces |= dict.fromkeys(keys, _edge_piece(tr(f"edge {link}", f"辺 {link}"), points))
        cut = any(key in gone for key in (u, v, *keys))
        colour = next((fill for key, fill in look.get("fills", {}).items() if key in keys), None)
        _draw_edge(board, points, weights[u, v], "line" if cut else colour or "muted", directed)
        if not cut:
            links.append(f"{link} ({weights[u, v]})" if weights[u, v] else link)
    for v, text in texts.items():
        vertex = Piece(tr(f"vertex {v}", f"頂点 {v}"), _point(at[v] - origin), wide, VERTEX, VERTEX / 2)
        board.pieces[v] = replace(vertex, badge=RAISED_BADGE) if raised_marks else vertex
        if token := look.get("tokens", {}).get(v):
            draw_token(board, board[v], token, text)
        else:
            draw_face(board, v, [text], look, fill="shade", stroke="muted")
    left = listed(name for v, name in called.items() if v not in gone)
    board.description = tr(f"Vertices: {left}. Edges: {listed(links)}.", f"頂点：{left}。辺：{listed(links)}。")
    return finish(board, look)


def _point(z: complex) -> Point:
    return z.real, z.imag


def _ring(vertices: Sequence[PieceId], wide: float) -> dict[PieceId, complex]:
    """Clockwise from the left."""
    count = max(2, len(vertices))
    radius = max(0.5 * (wide + 44) / sin(pi / count), 76)
    return {v: rect(radius, pi + 2 * pi * i / count) for i, v in enumerate(vertices)}


@lru_cache(maxsize=1024)  # Every position of a game is drawn on the same layout.
def _route(edge: Edge, places: tuple[tuple[PieceId, complex], ...], wide: float, two_way: bool) -> Sequence[complex]:
    """Points along an edge, from the rim of one vertex to the rim of the other."""
    at = dict(places)

    def covers(vertex: PieceId, z: complex, slack: float) -> bool:
        offset = z - at[vertex]
        return abs(complex(max(0, abs(offset.real) - (wide - VERTEX) / 2), offset.imag)) < VERTEX / 2 + slack

    start, end = at[edge[0]], at[edge[1]]
    steps = [step / SAMPLES for step in range(SAMPLES + 1)]
    if edge[0] == edge[1]:
        outward = -1j if start.imag <= sum(z.imag for z in at.values()) / len(at) + 1 else 1j
        curves = [[start + outward * (22 - rect(LOOP / 2, 2 * pi * t)) for t in steps]]
    elif start == end:
        raise ValueError(f"The vertices {edge[0]!r} and {edge[1]!r} stand in the same place")
    else:
        side = -1j * (end - start) / abs(end - start)
        bends = (12, 34, 48) if two_way else (0, 34, -34, 48, -48)
        curves = [[start + t * (end - start) + 4 * t * (1 - t) * bend * side for t in steps] for bend in bends]
    others = [v for v in at if v not in edge]
    curve = next((c for c in curves if not any(covers(v, z, 4) for z in c[::3] for v in others)), curves[0])
    if curve is curves[0] and not two_way:
        # A straight edge needs only its ends and its middle.
        outside = [z for z in curve if not any(covers(v, z, 0) for v in edge)] or curve
        return [outside[0], (outside[0] + outside[-1]) / 2, outside[-1]]
    return [z for z in curve if not any(covers(v, z, 1) for v in edge)] or curve


def _edge_piece(name: str, points: Sequence[complex]) -> Piece:
    chord = points[-1] - points[0]
    length = max(28, abs(chord) if len(points) == 3 else 0)
    return Piece(name, _point(points[len(points) // 2]), length, 24, 12, degrees(phase(chord)), badge=(0, 0))


def _draw_edge(board: Board, points: Sequence[complex], weight: str, colour: Colour, directed: bool) -> None:
    width, cut = {"line": 1.2, "muted": 1.8}.get(colour, 3.5), colour == "line"
    if directed:
        shaft = [z for z in points if abs(z - points[-1]) > 9] or points[:1]
        board.line(map(_point, shaft), stroke=colour, stroke_width=width, dashed=cut)
        board.arrow(_point(shaft[-1]), _point(points[-1]), stroke=colour, stroke_width=width, dashed=cut)
    else:
        board.line(map(_point, points), stroke=colour, stroke_width=width, dashed=cut)
    if weight:
        # Off the middle, where the diagonals of a ring cross.
        z = points[0] + 0.38 * (points[-1] - points[0]) if len(points) == 3 else points[len(points) // 2]
        wide = text_width(weight, 12) + 6
        board.rect((z.real - wide / 2, z.imag - 8), wide, 16, fill="paper", stroke="none", radius=6)
        board.text(_point(z), weight, size=12, bold=True)
