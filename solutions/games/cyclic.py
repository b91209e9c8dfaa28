"""Retrograde analysis: games in which a position can come back."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import heapify, heappop, heappush
from itertools import islice
from typing import Generic

from solutions.games import limits
from solutions.games.limits import DEFAULT_LIMIT
from solutions.games.search import P
from solutions.games.solver import Outcome


class CyclicSolver(Generic[P]):
    """Solves a game that may go on for ever, which is a draw."""

    def __init__(self, moves: Callable[[P], Iterable[P]], *, misere: bool = False, limit: int = DEFAULT_LIMIT) -> None:
        self._moves = moves
        self._stuck = Outcome.WIN if misere else Outcome.LOSS
        self._limit = limit
        self._known: dict[P, tuple[Outcome, int | None]] = {}

    def outcome(self, position: P) -> Outcome:
        """Win, loss or draw, for the player to move."""
        return self._result(position)[0]

    def depth(self, position: P) -> int | None:
        """Moves to the end when the winner hurries and the loser delays. None for a draw."""
        return self._result(position)[1]

    def winning_moves(self, position: P) -> list[P]:
        """The positions to move to that the opponent loses."""
        return [after for after in self._options(position) if self.outcome(after) is Outcome.LOSS]

    def best_moves(self, position: P) -> list[P]:
        """The moves that win soonest, or else keep the draw, or else lose latest."""
        outcome, depth = self._result(position)
        if depth is None:
            wanted = outcome, depth
        else:
            wanted = (Outcome.LOSS if outcome is Outcome.WIN else Outcome.WIN), depth - 1  # type: ignore[assignment]
        return [after for after in self._options(position) if self._known[after] == wanted]

    def _options(self, position: P) -> list[P]:
        options = list(islice(self._moves(position), self._limit + 1))
        if len(options) > self._limit:
            raise limits.too_large(position, self._limit)
        return list(dict.fromkeys(options))

    def _result(self, position: P) -> tuple[Outcome, int | None]:
        if position not in self._known:
            self._known.update(self._work_backwards(*self._explore(position)))
        return self._known[position]

    def _explore(self, start: P) -> tuple[dict[P, int], dict[P, list[P]]]:
        """How many moves each new position has, and where each position can be reached from."""
        count = {start: 0}
        sources: dict[P, list[P]] = defaultdict(list)
        unexplored = [start]
        while unexplored:
            position = unexplored.pop()
            for after in self._options(position):
                count[position] += 1
                sources[after].append(position)
                if after not in count and after not in self._known:
                    count[after] = 0
                    unexplored.append(after)
            if len(count) > self._limit:
                raise limits.too_large(start, self._limit)
        return count, sources

    def _work_backwards(
        self, undecided: dict[P, int], sources: dict[P, list[P]]
    ) -> dict[P, tuple[Outcome, int | None]]:
        results = {position: self._known[position] for position in sources if position in self._known}
        results.update((position, (self._stuck, 0)) for position, moves in undecided.items() if moves == 0)
        # Nearest the end first. The serial number keeps positions from being compared.
        queue = [(depth, i, p) for i, (p, (_, depth)) in enumerate(results.items()) if depth is not None]
        heapify(queue)
        while queue:
            depth, _, position = heappop(queue)
            lost = results[position][0] is Outcome.LOSS
            for before in sources[position]:
                undecided[before] -= 1
                if before not in results and (lost or undecided[before] == 0):
                    results[before] = (Outcome.WIN if lost else Outcome.LOSS), depth + 1
                    heappush(queue, (depth + 1, len(results), before))
        return dict.fromkeys(undecided, (Outcome.DRAW, None)) | results
