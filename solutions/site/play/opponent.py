"""Solves one start of a game: every position that play can reach, its value, and the move that the opponent makes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from math import inf
from typing import Any

from solutions.games import CyclicSolver, Outcome, ScoreSolver
from solutions.problems.kit.play import CostGame, OutcomeGame, ScoreGame, Start

MAX_POSITIONS = 1500
MAX_MOVES = 64
WORTH = {Outcome.WIN: 1, Outcome.DRAW: 0, Outcome.LOSS: -1}


@dataclass
class Node:
    """A position. Its moves are (points, index of the next node); a game without points has 0 there."""

    position: Any
    moves: list[tuple[int, int]] = field(default_factory=list)
    value: float = 0
    """For the player to move: 1, 0 or -1 in an `OutcomeGame`, the lead in a `ScoreGame`. In a `CostGame`, the cost to come."""
    reply: tuple[int, int] | None = None
    """The move that the opponent makes here."""


def worth(value: Outcome | bool | float) -> float:
    """A result as a node's value."""
    if isinstance(value, bool):
        return 1 if value else -1
    return WORTH[value] if isinstance(value, Outcome) else value


def solve(game: Start[Any]) -> list[Node]:
    """The solved graph of `game`. Node 0 is its start."""
    if isinstance(game, CostGame):
        # The two players want different things, so each position appears once for each of them.
        nodes = _explore(game, (game.position, True), lambda p: ((c, (to, not p[1])) for c, to in game.moves(p[0])))
        _solve_costs(nodes)
        for node in nodes:
            node.position = node.position[0]
    elif isinstance(game, ScoreGame):
        nodes = _explore(game, game.position, game.moves)
        _solve_scores(nodes)
    elif isinstance(game, OutcomeGame):
        nodes = _explore(game, game.position, lambda p: ((0, to) for to in game.moves(p)))
        _solve_outcomes(nodes, game)
    else:
        raise TypeError(f"A start is an OutcomeGame, a ScoreGame or a CostGame, not {type(game).__name__}")
    return nodes


def _explore(game: Start[Any], start: Any, moves: Callable[[Any], Iterable[tuple[int, Any]]]) -> list[Node]:
    nodes, index = [Node(start)], {start: 0}
    for node in nodes:
        options = list(islice(moves(node.position), MAX_MOVES + 1))
        if len(options) > MAX_MOVES:
            raise ValueError(f"Start {game.title!r} has a position with over {MAX_MOVES} moves. Make it smaller.")
        for points, after in dict.fromkeys(options):
            if after not in index:
                index[after] = len(nodes)
                nodes.append(Node(after))
            node.moves.append((points, index[after]))
        if len(nodes) > MAX_POSITIONS:
            raise ValueError(f"Start {game.title!r} reaches over {MAX_POSITIONS} positions. Make it smaller.")
    return nodes


def _solve_outcomes(nodes: list[Node], game: OutcomeGame[Any]) -> None:
    stuck = -1

    def moves(i: int) -> list[int]:
        """To the solver, having no move is a loss. So a won ending gets one more move, and a drawn one a loop."""
        if i == stuck:
            return []
        if nodes[i].moves:
            return [to for _, to in nodes[i].moves]
        ending = game.ending(nodes[i].position) if callable(game.ending) else game.ending
        return {1: [stuck], 0: [i], -1: []}[int(worth(ending))]

    solver = CyclicSolver(moves)
    for i, node in enumerate(nodes):
        node.value = worth(solver.outcome(i))
    for i, node in enumerate(nodes):
        if node.moves:
            node.reply = _hardest(nodes, [(0, to) for to in solver.best_moves(i)])


def _solve_scores(nodes: list[Node]) -> None:
    solver: ScoreSolver[int] = ScoreSolver(lambda i: nodes[i].moves)
    for i, node in enumerate(nodes):
        node.value = solver.score(i)
    for i, node in enumerate(nodes):
        if node.moves:
            node.reply = _hardest(nodes, solver.best_moves(i))


def _hardest(nodes: list[Node], best: list[tuple[int, int]]) -> tuple[int, int]:
    """Of equally good moves, the one that leaves the smallest share of right answers."""

    def share(move: tuple[int, int]) -> float:
        after = nodes[move[1]]
        right = sum(points - nodes[to].value == after.value for points, to in after.moves)
        return right / len(after.moves) if after.moves else 1

    return min(best, key=share)


def _solve_costs(nodes: list[Node]) -> None:
    """Start from "never ends" and lower the values until none changes.

    The minimiser keeps the move that first gave a position its value. A later move that is just as cheap may go
    round a cycle of cost 0 for ever.
    """
    if any(cost < 0 for node in nodes for cost, _ in node.moves):
        raise ValueError("A CostGame has no negative costs")
    for node in nodes:
        node.value, node.reply = (inf, node.moves[0]) if node.moves else (0, None)
    lowered = True
    while lowered:
        lowered = False
        for node in reversed(nodes):
            if not node.moves:
                continue
            minimiser = node.position[1]
            totals = {(cost, to): cost + nodes[to].value for cost, to in node.moves}
            move = (min if minimiser else max)(totals, key=totals.__getitem__)
            if totals[move] < node.value:
                node.value, node.reply, lowered = totals[move], move, True
            elif not minimiser:
                node.reply = move
