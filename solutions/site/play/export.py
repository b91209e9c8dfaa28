"""A problem's solved and drawn starts, as the data that a page plays from. `play/game.js` describes its shape."""

import json
from collections.abc import Iterable
from math import inf
from typing import Any

from solutions.problems.kit.boards.board import Board
from solutions.problems.kit.play import CostGame, Move, ScoreGame, Start
from solutions.site.play.opponent import Node, solve

MAX_WIDTH = 400
MAX_HEIGHT = 400
MAX_BYTES = 500_000
# A phone 360 pixels wide leaves a board this much room, and a finger needs a piece this large (WCAG 2.5.8).
PHONE_ROOM = 326
MIN_TARGET = 24
ZOOM = 1.2


class Strings(dict[str, int]):
    """Numbers each new string. Positions share most of their shapes and labels, so each is written once."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]


def export(starts: Iterable[Start[Any]]) -> str:
    """The starts as JSON, in the current language."""
    strings = Strings()
    exported = [_start(game, strings) for game in starts]
    titles = [start["title"] for start in exported]
    if not titles or len(set(titles)) < len(titles):
        raise ValueError(f"A board needs at least one start, and a different title for each: {titles}")
    text = json.dumps({"starts": exported, "strings": list(strings)}, ensure_ascii=False, separators=(",", ":"))
    if (size := len(text.encode())) > MAX_BYTES:
        raise ValueError(f"The starts take {size:,} bytes, over the limit of {MAX_BYTES:,}. Use fewer or smaller ones.")
    return text


def _start(game: Start[Any], strings: Strings) -> dict[str, Any]:
    nodes = solve(game)
    if not nodes[0].moves:
        raise ValueError(f"Start {game.title!r} is over before anyone has moved")
    boards = [game.draw(node.position) for node in nodes]
    width, height = round(max(board.width for board in boards)), round(max(board.height for board in boards))
    if width > MAX_WIDTH or height > MAX_HEIGHT:
        raise ValueError(f"Start {game.title!r} is drawn {width} by {height}; the limit is {MAX_WIDTH} by {MAX_HEIGHT}")
    scale = min(ZOOM, PHONE_ROOM / width)
    return {
        "title": game.title,
        "how": game.how,
        "sides": game.sides,
        "kind": "cost" if isinstance(game, CostGame) else "score" if isinstance(game, ScoreGame) else "outcome",
        "size": [width, height],
        "nodes": [
            # One frame holds every position, standing on its floor, so that nothing on the page moves during play.
            {"at": [round((width - board.width) / 2), round(height - board.height)]}
            | _node(game, node, nodes, board, scale, strings)
            for node, board in zip(nodes, boards, strict=True)
        ],
    }


def _node(
    game: Start[Any], node: Node, nodes: list[Node], board: Board, scale: float, strings: Strings
) -> dict[str, Any]:
    moves: list[tuple[Move, tuple[int, int]]] = []
    for edge in node.moves:
        described = game.describe(node.position, nodes[edge[1]].position)
        ways = [described] if isinstance(described, Move) else list(described)
        if not ways:
            raise ValueError(f"`describe` gives no move from {node.position!r} to {nodes[edge[1]].position!r}")
        moves += [(way, edge) for way in ways]
    labels = [move.label for move, _ in moves]
    if not all(labels) or len(set(labels)) < len(labels):
        raise ValueError(f"The moves from {node.position!r} each need a label of their own: {labels}")
    try:
        picks = [dict.fromkeys(board[piece] for piece in move.pick) for move, _ in moves]
    except ValueError as error:
        raise ValueError(f"A move from {node.position!r} picks a wrong piece. {error}") from error
    picked = dict.fromkeys(piece for pick in picks for piece in pick)
    for piece in picked:
        if (size := scale * min(piece.width, piece.height)) < MIN_TARGET:
            raise ValueError(
                f"In start {game.title!r}, {piece.name} is {size:.1f} pixels across on a phone, and a finger needs "
                f"{MIN_TARGET}. Use larger pieces or a smaller start."
            )
    # Small pieces go last, and so on top: a stone can be picked out of its pile.
    targets = sorted(picked, key=lambda piece: -piece.width * piece.height)
    return {
        "shapes": [strings[shape] for shape in board.shapes],
        "text": strings[board.description],
        "targets": [strings[piece.outline({"aria-label": piece.name})] for piece in targets],
        "value": None if node.value == inf else node.value,
        "reply": [edge for _, edge in moves].index(node.reply) if node.reply else -1,
        "moves": [
            [to, strings[move.label], points, [targets.index(piece) for piece in pick]]
            for (move, (points, to)), pick in zip(moves, picks, strict=True)
        ],
    }
