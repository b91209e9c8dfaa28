"""Checks the conditions of a proof by induction, one position at a time, with no search."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import islice
from random import Random
from typing import Any, Literal

from solutions.games.budget import GameError, brief, legible
from solutions.games.guesses import Guess, no_positions, require_one_argument, wrong_answer
from solutions.games.language import tr
from solutions.games.meter import Exhausted, Meter
from solutions.games.mistakes import diagnose, require_hashable, wrong_move
from solutions.games.rows import Rows
from solutions.games.solver import Outcome, mex

Condition = Literal["end", "every", "some", "mex", "finite"]
DEFAULT_MOVES = 400_000
LINES_PER_MOVE = 50  # of Python. Counting moves alone would not stop a `moves` that builds a list of 10**18.
LARGEST_SHARE = 8  # One position may use an eighth of the work that is left, or an equal share if that is more.
MAX_POSITIONS = 10_000
LEAST_SHARE = 100  # moves looked at in one position, however many positions there are
MOVES_KEPT = 5  # winning moves of each position
MOVES_SHOWN = 2
ROWS_SHOWN = 10


@dataclass(repr=False)
class ProofCheck:
    """What `check_proof` found. It is true when no condition failed, and it shows as a verdict with the winning moves."""

    condition: Condition | None = None
    """The condition that failed: "end", "every", "some", "mex", or "finite" when play came back to a position."""
    position: Any = None
    """Where it failed."""
    move: Any = None
    """The move that breaks it, as `moves` gave it. `None` where the trouble is that a move is missing."""
    reason: str = ""
    """The failure in words."""
    checked: int = 0
    """At how many positions the conditions held, counting those met in play."""
    ends: int = 0
    """How many of them had no move."""
    unfinished: list[Any] = field(default_factory=list)
    """Given positions with too many moves to decide. They count neither way."""
    winning_moves: dict[Any, list[Any]] = field(default_factory=dict)
    """For each given position that wins, up to five moves to a position that the guess calls a loss."""

    @property
    def holds(self) -> bool:
        """Whether some position was checked and no condition failed. That is evidence, not a proof."""
        return self.condition is None and self.checked > 0

    def __bool__(self) -> bool:
        return self.holds

    @property
    def text(self) -> str:
        """The verdict in words."""
        if self.condition:
            return self.reason
        sentences = []
        if self.checked:
            checked, ends = f"{self.checked:,}", f"{self.ends:,}"
            sentences.append(
                tr(
                    f"The conditions hold at the {checked} positions checked, {ends} of them with no move. That is evidence, not a proof.",
                    f"調べた {checked} 局面（うち終局は {ends} 個）で条件が成り立ちます。根拠にはなりますが、証明ではありません。",
                )
            )
        if self.checked and not self.ends:
            sentences.append(tr("Add some end positions too.", "終局も `positions` に加えてください。"))
        if self.unfinished:
            count, first = f"{len(self.unfinished):,}", brief(self.unfinished[0])
            sentences.append(
                tr(
                    f"Too many moves to decide at {count} of the positions, such as {first}. Use smaller ones, or a larger `limit`.",
                    f"{first} など {count} 局面は、手が多すぎて判定できませんでした。局面を小さくするか、`limit` を増やしてください。",
                )
            )
        return tr(" ", "").join(sentences)

    def _strategy(self) -> list[Rows]:
        rows = [
            (legible(position), ", ".join(map(legible, moves[:MOVES_SHOWN])) + ", …" * (len(moves) > MOVES_SHOWN))
            for position, moves in islice(self.winning_moves.items(), ROWS_SHOWN)
        ]
        return [Rows([tr("Position", "局面"), tr("Winning moves", "勝てる手")], rows)] if rows and self.holds else []

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)}</p>" + "".join(rows._repr_html_() for rows in self._strategy())

    def __repr__(self) -> str:
        return "\n".join([self.text, *map(repr, self._strategy())])


def check_proof(
    moves: Callable[[Any], Iterable[Any]],
    guess: Guess,
    positions: Iterable[Any],
    *,
    misere: bool = False,
    grundy: bool = False,
    split: bool = False,
    limit: int = DEFAULT_MOVES,
) -> ProofCheck:
    """Check what a proof of `guess` would have to show, at positions that may be far too large to search.

    A position with no move must lose; *every* move from a losing position must reach a winning one; and *some* move
    from a winning position must reach a losing one. It checks `positions` in order and stops at the first failure.
    Then it plays on from them, to meet losing positions and ends, which positions picked at random seldom are.

    Args:
        moves: As for `Solver`. Make it a generator if a position has very many moves.
        guess: Says whether the player to move wins. A number counts as a win unless it is 0. It may be a `Rule`.
        positions: Where to check. The first 10,000 are used.
        misere: A player with no move wins.
        grundy: `guess` gives Grundy numbers, and each must be the mex of those one move away.
        split: `moves` yields tuples of parts, as for `SplitSolver`. It implies `grundy`.
        limit: About the most moves to look at. A position that would take too large a share is left unfinished.
    """
    require_one_argument(moves, "moves")
    require_one_argument(guess, "guess")
    if misere and (grundy or split):
        raise GameError(
            tr(
                "Grundy numbers do not decide misère play. Leave out `misere=True`, or guess wins and losses.",
                "逆形の勝敗は Grundy 数では決まりません。`misere=True` を外すか、勝敗を予想してください。",
            )
        )
    if not isinstance(positions, Iterable) or isinstance(positions, str):
        raise GameError(
            tr(
                f"Give the positions as a range or a list, such as [{brief(positions)}].",
                f"局面は [{brief(positions)}] のように、リストか範囲で指定してください。",
            )
        )
    given = list(islice(positions, MAX_POSITIONS))
    if not given:
        raise no_positions()
    return _Checker(moves, guess, misere, grundy or split, split).run(given, limit)


class _Checker:
    def __init__(
        self, moves: Callable[[Any], Iterable[Any]], guess: Guess, misere: bool, grundy: bool, split: bool
    ) -> None:
        self._moves, self._guess, self._misere, self._grundy, self._split = moves, guess, misere, grundy, split
        self._result = ProofCheck()
        self._rng = Random(0)
        self._next: dict[Any, list[Any]] = {}  # for each position that was looked at, where play goes on
        self._looked = self._lines = 0

    def run(self, given: list[Any], limit: int) -> ProofCheck:
        result, self._lines = self._result, LINES_PER_MOVE * limit
        for_play = limit // 8
        for done, position in enumerate(given):
            require_hashable(position)
            if position in self._next:
                continue
            sharers = min(len(given) - done, LARGEST_SHARE)
            winning = self._check(position, max((limit - for_play - self._looked) // sharers, LEAST_SHARE))
            if result.condition:
                return result
            if winning is None:
                result.unfinished.append(position)
            elif winning:
                result.winning_moves[position] = winning
        self._play(given, max(for_play // LARGEST_SHARE, LEAST_SHARE), self._looked + for_play)
        return result

    def _play(self, given: list[Any], share: int, limit: int) -> None:
        """Each game advances by one move in turn, so that a long one cannot use up the others' work."""
        games = [(position, {position}) for position in dict.fromkeys(given)]
        while games:
            ongoing = []
            for position, seen in games:
                for after in self._next[position]:
                    if after in seen and not self._split:
                        self._fail("finite", after, None, _returns(after))
                    elif after not in self._next:
                        self._check(after, share)
                        seen.add(after)
                        ongoing.append((after, seen))
                    if self._result.condition or self._looked >= limit:
                        return
            games = ongoing

    def _value(self, position: Any) -> int:
        """The guess: a Grundy number, or else 1 for a win and 0 for a loss."""
        said = self._guess(position)
        if self._grundy:
            if type(said) is not int or said < 0:
                raise wrong_answer(said, position, 0)
            return said
        if said is Outcome.DRAW or not isinstance(said, int | Outcome):
            raise wrong_answer(said, position, True)
        return int(said is Outcome.WIN if isinstance(said, Outcome) else said != 0)

    def _options(self, position: Any) -> Iterator[tuple[Any, int]]:
        options = self._moves(position)
        if not isinstance(options, Iterable):
            diagnose(self._moves, position)
        for move in options:
            if self._split and not isinstance(move, tuple | list):
                raise wrong_move(move, tr("a tuple of parts: (a, b), (a,) or ()", "部分のタプル (a, b)、(a,)、()"))
            total = 0
            for part in move if self._split else (move,):
                require_hashable(part)
                total ^= self._value(part)
            yield move, total

    def _check(self, position: Any, share: int) -> list[Any] | None:
        """The winning moves of a position where the conditions hold; `None` if they fail or it cannot tell."""
        self._next[position] = []
        lines = self._lines // LARGEST_SHARE
        meter = Meter(lines)
        try:
            winning: list[Any] | None = meter.run(lambda here: self._conditions(here, share), position)
        except Exhausted:
            winning = None
        self._lines -= lines - meter.left
        return winning

    def _conditions(self, position: Any, share: int) -> list[Any] | None:
        value, options = self._value(position), self._options(position)
        reached: set[int] = set()
        winning: list[Any] = []
        chosen, count = None, 0
        self._looked += 5  # A position costs something even when it has one move.
        for count, (move, worth) in enumerate(islice(options, share), 1):
            self._looked += 1
            if worth == value and (self._grundy or not value):
                return self._fail("mex" if self._grundy else "every", position, move, self._same(position, move, value))
            reached.add(worth)
            if not worth and len(winning) < MOVES_KEPT and move not in winning:
                winning.append(move)
            if self._rng.random() * count < 1:
                chosen = move
        complete = next(options, None) is None
        if count:
            move = winning[0] if winning else chosen
            self._next[position] = list(move or ()) if self._split else [move]
        if not count and value != self._misere:
            return self._fail("end", position, None, self._wrong_end(position, value))
        if count and value and (mex(reached) < value if self._grundy else not winning):
            if not complete:
                return None
            return self._fail(
                "mex" if self._grundy else "some", position, None, self._missing(position, value, mex(reached))
            )
        if not complete and (self._grundy or not value):
            return None
        self._result.checked += 1
        self._result.ends += not count
        return winning

    def _fail(self, condition: Condition, position: Any, move: Any, reason: str) -> list[Any] | None:
        result = self._result
        result.condition, result.position, result.move, result.reason = condition, position, move, reason
        return None

    def _wrong_end(self, position: Any, value: int) -> str:
        here = legible(position)
        if self._grundy:
            return tr(
                f"The end fails: {here} has no move, so its Grundy number is 0, but the guess says {value}.",
                f"終局の条件が成り立ちません。{here} には手がないので Grundy 数は 0 ですが、予想は {value} です。",
            )
        words = [tr("a loss", "負け"), tr("a win", "勝ち")]
        return tr(
            f"The end fails: {here} has no move, so it is {words[1 - value]}, but the guess calls it {words[value]}.",
            f"終局の条件が成り立ちません。{here} には手がないので{words[1 - value]}ですが、予想は{words[value]}です。",
        )

    def _same(self, position: Any, move: Any, value: int) -> str:
        here, there = legible(position), legible(move)
        if self._grundy:
            return tr(
                f"The mex fails: the guess gives {value} to {here}, and also to {there}, one move away.",
                f"mex の条件が成り立ちません。予想では {here} も、そこから 1 手で移れる {there} も {value} です。",
            )
        return tr(
            f'"Every move from a loss reaches a win" fails: the guess calls {here} a loss, and also {there}, one move away.',
            f"「負け局面からは、どの手でも勝ち局面に移る」が成り立ちません。予想では {here} も、そこから 1 手で移れる {there} も負けです。",
        )

    def _missing(self, position: Any, value: int, missing: int) -> str:
        here = legible(position)
        if self._grundy:
            return tr(
                f"The mex fails: the guess gives {value} to {here}, but {missing} to nothing one move away.",
                f"mex の条件が成り立ちません。予想では {here} は {value} ですが、値が {missing} の局面へ移る手がありません。",
            )
        return tr(
            f'"Some move from a win reaches a loss" fails: the guess calls {here} a win, and also everything one move away.',
            f"「勝ち局面には、負け局面へ移る手がある」が成り立ちません。予想では {here} も、そこから 1 手で移れる局面もすべて勝ちです。",
        )


def _returns(position: Any) -> str:
    return tr(
        f"Play need not end: it can return to {legible(position)}, so induction does not apply.",
        f"ゲームが終わるとは限りません。{legible(position)} に戻る手順があるため、帰納法が使えません。",
    )
