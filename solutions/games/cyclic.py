"""Retrograde analysis: games in which a position can come back."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import heapify, heappop, heappush
from typing import Generic

from solutions.games.budget import DEFAULT_LIMIT, Budget
from solutions.games.mistakes import require_hashable
from solutions.games.search import P
from solutions.games.solver import Outcome, distinct_moves

Result = tuple[Outcome, int | None]  # an outcome and its depth
OPPOSITE = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN, Outcome.DRAW: Outcome.DRAW}


class CyclicSolver(Generic[P]):
    """Solves a game that may go on for ever, which is a draw, by working backwards from its end.

    `moves` and `misere` are as for `Solver`. Only finitely many positions may be within reach.
    """

    def __init__(self, moves: Callable[[P], Iterable[P]], *, misere: bool = False, limit: int = DEFAULT_LIMIT) -> None:
        self._moves = moves
        self._stuck = Outcome.WIN if misere else Outcome.LOSS
        self._limit = limit
        self._known: dict[P, Result] = {}

    def outcome(self, position: P) -> Outcome:
        """Win, loss or draw, for the player to move."""
        return self._result(position)[0]

    def depth(self, position: P) -> int | None:
        """Moves to the end when the winner hurries and the loser delays. `None` for a draw."""
        return self._result(position)[1]

    def winning_moves(self, position: P) -> list[P]:
        """The moves that keep the win. They can go round in circles: to finish the game, follow `best_moves`."""
        return [after for after in self._options(position) if self.outcome(after) is Outcome.LOSS]

    def best_moves(self, position: P) -> list[P]:
        """The moves that win soonest, or else keep the draw, or else lose latest."""
        outcome, depth = self._result(position)
        wanted = OPPOSITE[outcome], None if depth is None else depth - 1
        return [after for after in self._options(position) if self._known[after] == wanted]

    def _options(self, position: P) -> list[P]:
        return distinct_moves(self._moves, position, Budget(position, self._limit))

    def _result(self, position: P) -> Result:
        require_hashable(position)
        if position not in self._known:
            self._known.update(self._work_backwards(*self._explore(position)))
        return self._known[position]

    def _explore(self, start: P) -> tuple[dict[P, int], dict[P, list[P]]]:
        """How many moves each new position has, and where each position can be reached from."""
        budget = Budget(start, self._limit)
        count = {start: 0}
        sources: dict[P, list[P]] = defaultdict(list)
        unexplored = [start]
        while unexplored:
            position = unexplored.pop()
            options = distinct_moves(self._moves, position, budget)
            count[position] = len(options)
            for after in options:
                sources[after].append(position)
                if after not in count and after not in self._known:
                    budget.visit(after)
                    count[after] = 0
                    unexplored.append(after)
        return count, sources

    def _work_backwards(self, undecided: dict[P, int], sources: dict[P, list[P]]) -> dict[P, Result]:
        results = {position: self._known[position] for position in sources if position in self._known}
        results.update((position, (self._stuck, 0)) for position, moves in undecided.items() if moves == 0)
        # A heap, not a plain queue: the answers to earlier questions join in at their own depths.
        # The serial number keeps positions from being compared.
        queue = [(depth, i, p) for i, (p, (_, depth)) in enumerate(results.items()) if depth is not None]
        heapify(queue)
        while queue:
            depth, _, position = heappop(queue)
            outcome = OPPOSITE[results[position][0]]
            for before in sources[position]:
                undecided[before] -= 1
                if before not in results and (outcome is Outcome.WIN or undecided[before] == 0):
                    results[before] = outcome, depth + 1
                    heappush(queue, (depth + 1, len(results), before))
        return dict.fromkeys(undecided, (Outcome.DRAW, None)) | results
