"""Where a search gives up, and what it tells the reader to change."""

import reprlib
from collections.abc import Callable, Iterable
from itertools import islice
from sys import getsizeof
from typing import Any, TypeVar

from solutions.games.language import tr

T = TypeVar("T")

DEFAULT_LIMIT = 1_000_000  # new positions in one question
MOVES_PER_POSITION = 10  # so one question may try 10 * limit moves
BYTES_PER_POSITION = 400  # and hold about 400 * limit bytes
MAX_GROWTH = 100_000  # bytes by which a position may outgrow the start
BATCH = 1024  # moves read before asking whether they will ever stop


class GameError(ValueError):
    """The game cannot be solved as it was given. The message says what to change."""


_ROOMY = reprlib.Repr()
_ROOMY.maxtuple = _ROOMY.maxfrozenset = 40
_ROOMY.maxstring = _ROOMY.maxother = 120


def legible(thing: object) -> str:
    """Like `brief`, but whole unless it is very long: for a position that the reader is meant to study."""
    return brief(thing, _ROOMY)


def brief(thing: object, style: reprlib.Repr = reprlib.aRepr) -> str:
    """A position or a move, cut short enough for a message."""
    try:
        return style.repr(thing)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return f"<{type(thing).__name__}>"


def weigh(position: object, most: int) -> int:
    """Roughly the bytes that a position takes. Counting stops once it passes `most`."""
    total, parts = 0, [position]
    while parts and total <= most:
        part = parts.pop()
        if isinstance(part, int) and -5 <= part <= 256:
            continue  # Python keeps one copy of each small integer.
        total += getsizeof(part)
        if isinstance(part, tuple | frozenset):
            parts += part
        elif hasattr(part, "__dataclass_fields__"):
            parts += (getattr(part, name) for name in part.__dataclass_fields__)
    return total


class Budget:
    """What one question may spend. Weighing a position is slow, so only a thinning sample of them is weighed."""

    __slots__ = ("bytes", "depth", "limit", "moves", "next_sample", "sampled", "start", "visited")

    def __init__(self, start: object, limit: int) -> None:
        self.start, self.limit = start, limit
        self.visited = self.sampled = self.depth = self.moves = self.bytes = 0
        self.next_sample = 8

    def visit(self, position: object, depth: int = 0, waiting: int = 0) -> None:
        """Count a new position, `depth` moves from the start, that has `waiting` moves held in memory."""
        self.visited += 1
        if self.visited > self.limit:
            raise too_large(self.start, self.limit)
        if self.visited >= self.next_sample:
            self._hold(position, self.visited - self.sampled + max(depth - self.depth, 0) * waiting)
            self.sampled, self.depth = self.visited, max(depth, self.depth)
            self.next_sample += 1 + self.visited // 8

    def options(self, moves: Callable[[Any], Iterable[T]], position: object) -> list[T]:
        """All the moves of a position, unless there is no end to them."""
        stream = iter(moves(position))
        options = batch = list(islice(stream, BATCH))
        held = self.bytes
        while len(batch) == BATCH:
            self._hold(batch[-1], BATCH)
            if len(options) > self.limit:
                raise too_many_moves(position, self.limit)
            batch = list(islice(stream, BATCH))
            options += batch
        self.bytes = held  # `visit` counts them for as long as they are kept.
        self.moves += len(options)
        if self.moves > MOVES_PER_POSITION * self.limit:
            raise too_many_moves(self.start, self.limit)
        return options

    def _hold(self, sample: object, copies: int) -> None:
        room = BYTES_PER_POSITION * max(self.limit, DEFAULT_LIMIT)
        size = weigh(sample, MAX_GROWTH)
        if size > MAX_GROWTH and weigh(self.start, MAX_GROWTH) <= MAX_GROWTH // 2:
            raise ever_growing(self.start)
        self.bytes += (size + 8) * copies
        if self.bytes > room:
            raise too_large(self.start, self.limit)


def _advice(limit: int) -> str:
    return tr(
        f"Check that `moves` stops where the game does, start smaller, or pass a larger `limit` (now {limit:,}).",
        f"`moves` の終了条件を確かめるか、小さい局面から始めるか、`limit`（現在 {limit:,}）を増やしてください。",
    )


def too_large(start: object, limit: int) -> GameError:
    cause = tr(
        f"The game from {brief(start)} is endless, or too large to search. ",
        f"局面 {brief(start)} から始まるゲームは、終わらないか、探索するには大きすぎます。",
    )
    return GameError(cause + _advice(limit))


def too_many_moves(start: object, limit: int) -> GameError:
    cause = tr(
        f"The moves from {brief(start)} on are endless, or too many to try. ",
        f"局面 {brief(start)} から先の手は、無限にあるか、すべて試すには多すぎます。",
    )
    return GameError(cause + _advice(limit))


def ever_growing(start: object) -> GameError:
    return GameError(
        tr(
            f"The positions after {brief(start)} keep growing, so the game seems endless. "
            "Check that `moves` stops where the game does.",
            f"局面 {brief(start)} から先で局面が大きくなり続け、ゲームが終わりません。"
            "`moves` の終了条件を確かめてください。",
        )
    )


def cycle(position: object) -> GameError:
    return GameError(
        tr(
            f"Play can return to {brief(position)}, but this solver and Grundy numbers need a game that always ends. "
            "Use CyclicSolver for wins, losses and draws, or remove the move that goes back.",
            f"局面 {brief(position)} に戻る手順があります。このソルバーと Grundy 数は、必ず終わるゲーム専用です。"
            "CyclicSolver で勝ち・負け・引き分けを求めるか、戻る手を取り除いてください。",
        )
    )
