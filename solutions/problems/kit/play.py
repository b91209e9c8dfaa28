"""What a problem's `board.py` fills in, so that readers can play it. The manual's "Boards" page is the guide.

A `board.py` has one function, `starts()`, which yields a `Start` for each one. It holds no game logic: `moves` comes
from `rules.py`. Choose the class by how the game is decided:

- `OutcomeGame`: someone wins, or it is a draw. `moves(position)` yields positions.
- `ScoreGame`: each player wants the most points. `moves(position)` yields `(points for the mover, position)`.
- `CostGame`: the first player wants the total low, the second high. `moves(position)` yields `(cost, position)`.

The players always alternate. Where they have different moves, the position says whose turn it is.
`harlequin/board.py` is a short example, and `tests/play/awkward_games.py` has one of every other kind.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards.board import Board, PieceId, listed

__all__ = ["CostGame", "Move", "OutcomeGame", "ScoreGame", "Start", "changed", "starts_of", "take_stones"]

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True)
class Move:
    """A move as the reader sees it."""

    label: str
    """Short, different from the position's other moves, and fit for either player: "Take 2 from pile 1"."""
    pick: Sequence[PieceId] = ()
    """The pieces to pick, in any order, on the board before the move. If moves share them, the labels decide."""


@dataclass(frozen=True, kw_only=True)
class Start(Generic[P]):
    """What every kind of game has."""

    title: str
    """Names the start in a menu. It must not hint at who wins."""
    how: str
    """A sentence or two on what to pick."""
    position: P
    draw: Callable[[P], Board]
    describe: Callable[[P, P], Move | Iterable[Move]]
    """The move from one position to the next; or several, when there are several ways to get there."""
    case: Any
    """The case of `rules.py` that this start shows."""
    expect: Callable[[str], Outcome | bool | float]
    """Turns the brute force's output for `case` into the start's value for the first player, for a test."""
    sides: tuple[str, str] = field(default_factory=lambda: (tr("First", "先手"), tr("Second", "後手")))
    """Names for the player who starts and for the other."""


@dataclass(frozen=True, kw_only=True)
class OutcomeGame(Start[P]):
    """A game that is won, lost or drawn. Endless play is a draw."""

    moves: Callable[[P], Iterable[P]]
    ending: Outcome | Callable[[P], Outcome | bool] = Outcome.LOSS
    """The result for the player who has no move: `Outcome.WIN` for misère play, or a function of the last position."""


Game = OutcomeGame  # Released pages import this name.


@dataclass(frozen=True, kw_only=True)
class ScoreGame(Start[P]):
    """A game that always ends. Its value is the first player's points minus the second's."""

    moves: Callable[[P], Iterable[tuple[int, P]]]


@dataclass(frozen=True, kw_only=True)
class CostGame(Start[P]):
    """Its value is the total cost of both players' moves, or `math.inf` if play never ends. No cost is negative."""

    moves: Callable[[P], Iterable[tuple[int, P]]]


def starts_of(slug: str) -> list[Start[Any]]:
    """The starts of a problem, worded in the current language. Empty if it has no `board.py`."""
    name = f"solutions.problems.{slug}.board"
    return list(import_module(name).starts()) if find_spec(name) else []


def changed(before: Sequence[object], after: Sequence[object]) -> list[int]:
    """The indices at which two positions of one length differ."""
    return [i for i, (old, new) in enumerate(zip(before, after, strict=True)) if old != new]


def take_stones(before: Sequence[int], after: Sequence[int]) -> Move:
    """A `describe` for `piles` that only shrink. The reader picks the lowest stone to take from each pile."""
    taken: dict[int, list[int]] = {}
    for pile in changed(before, after):
        taken.setdefault(before[pile] - after[pile], []).append(pile + 1)
    if not taken or min(taken) < 0:
        raise ValueError(f"{before} to {after} is not just taking stones. Does `moves` keep the piles in order?")
    en = [f"{n} from pile{'s' * (len(which) > 1)} {listed(which)}" for n, which in taken.items()]
    ja = [f"山 {listed(which)} から {n} 個{'ずつ' * (len(which) > 1)}" for n, which in taken.items()]
    if len(before) == 1:
        en, ja = [str(min(taken))], [f"{min(taken)} 個"]
    label = tr(f"Take {' and '.join(en)}", f"{'、'.join(ja)}取る")
    return Move(label, [(pile, after[pile]) for pile in changed(before, after)])
