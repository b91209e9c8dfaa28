"""Subtraction games and octal games, whose periods a finite computation can prove."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, filterfalse, islice
from operator import xor
from unicodedata import normalize

from solutions.games.budget import GameError, brief
from solutions.games.language import tr
from solutions.games.periods import repeats
from solutions.games.solver import mex

OCTAL_HEAPS = 20_000
SUBTRACTION_HEAPS = 1_000_000
SUBTRACTION_MOVES = 30_000_000  # heaps times amounts
MAX_AMOUNTS = 100_000
MAX_DIGITS = 64
EVERY_BYTE = bytes(range(256))


@dataclass(frozen=True, repr=False)
class Period:
    """A proved period: `grundy(n + period) == grundy(n)` for every `n >= preperiod`. Both are as small as can be."""

    preperiod: int
    period: int
    heaps: int
    """The proof needs the Grundy numbers of this many heaps, counting from heap 0."""

    def __repr__(self) -> str:
        return tr(
            f"preperiod {self.preperiod}, period {self.period} (proved from heaps 0 to {self.heaps - 1})",
            f"前周期 {self.preperiod}、周期 {self.period}（大きさ 0〜{self.heaps - 1} の山の値から証明済み）",
        )


class HeapGame(ABC):
    """A game played on heaps of tokens, as `subtraction` and `octal` return it."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._values: list[int] = []
        self._period: Period | None = None

    @abstractmethod
    def moves(self, heap: int) -> Iterator[tuple[int, ...]]:
        """The heaps that each move leaves, in the form that `SplitSolver` takes."""

    @abstractmethod
    def _next_value(self) -> int:
        """The Grundy number of the first heap that `_values` lacks."""

    @abstractmethod
    def _heaps_to_prove(self, preperiod: int, period: int) -> int:
        """If this many heaps, from 0, repeat in this way, then all heaps do."""

    @abstractmethod
    def _theorem(self) -> str:
        """The name of the argument behind `_heaps_to_prove`."""

    def grundy(self, heap: int) -> int:
        """The Grundy number of one heap. Once the period is proved, a heap of any size costs nothing."""
        if not isinstance(heap, int) or heap < 0:
            raise GameError(
                tr(
                    f"A heap is a whole number from 0 up, not {brief(heap)}.",
                    f"山の大きさは 0 以上の整数です。{brief(heap)} は使えません。",
                )
            )
        self._compute(heap + 1)
        if heap >= len(self._values):
            proved = self.period()
            heap = proved.preperiod + (heap - proved.preperiod) % proved.period
        return self._values[heap]

    def wins(self, heap: int) -> bool:
        """Whether the player to move wins on one heap."""
        return self.grundy(heap) != 0

    def period(self) -> Period:
        """The period of the Grundy numbers. Raises `GameError` if the first `limit` heaps prove none."""
        self._compute(self._limit)
        if self._period is None:
            raise GameError(
                tr(
                    f"The first {self._limit:,} heaps prove no period, and larger heaps need one. "
                    "Pass a larger `limit` to look further.",
                    f"最初の {self._limit:,} 個の山からは周期を証明できず、それより大きい山の値も求められません。"
                    "先まで調べるには `limit` を増やしてください。",
                )
            )
        return self._period

    def _compute(self, heaps: int) -> None:
        """Work out this many heaps, or fewer if they prove a period or reach the limit."""
        values = self._values
        while self._period is None and len(values) < min(heaps, self._limit):
            # Growing by a quarter between looks for a period keeps their total cost linear.
            for _ in range(min(32 + len(values) // 4, self._limit - len(values))):
                values.append(self._next_value())
            for preperiod, period in repeats(values):
                if (needed := self._heaps_to_prove(preperiod, period)) <= len(values):
                    self._period = Period(preperiod, period, needed)
                    break


def proof_within(game: HeapGame, heaps: int) -> tuple[Period, str] | None:
    """The game's period and the argument that proves it, if its first `heaps` heaps are enough."""
    game._compute(heaps)
    return (game._period, game._theorem()) if game._period and game._period.heaps <= heaps else None


class _Subtraction(HeapGame):
    def __init__(self, amounts: list[int], limit: int) -> None:
        super().__init__(limit)
        self._amounts = amounts

    def moves(self, heap: int) -> Iterator[tuple[int, ...]]:
        return ((heap - amount,) if amount < heap else () for amount in self._amounts if amount <= heap)

    def _next_value(self) -> int:
        values, heap = self._values, len(self._values)
        return mex([values[-amount] for amount in self._amounts if amount <= heap])

    def _heaps_to_prove(self, preperiod: int, period: int) -> int:
        # The last max(amounts) values decide the next, so once such a window repeats, everything after it does.
        return preperiod + period + self._amounts[-1]

    def _theorem(self) -> str:
        return tr("a window repeats", "窓の一致")

    def __repr__(self) -> str:
        return f"subtraction({self._amounts})"


class _Octal(HeapGame):
    def __init__(self, digits: list[int], limit: int) -> None:
        super().__init__(limit)
        self._digits = digits
        self._bytes = bytearray()  # the Grundy numbers again, for as long as each fits in a byte
        self._splits: dict[int, bytes | set[int]] = {}

    def moves(self, heap: int) -> Iterator[tuple[int, ...]]:
        for taken, digit in enumerate(self._digits):
            rest = heap - taken
            if digit & 1 and rest == 0:
                yield ()
            if digit & 2 and rest > 0:
                yield (rest,)
            if digit & 4:
                yield from ((part, rest - part) for part in range(1, rest // 2 + 1))

    def _split_values(self, total: int) -> bytes | set[int]:
        """The Grundy number of each way to split `total` tokens into two heaps."""
        half = total // 2
        if len(self._bytes) < total:
            return set(map(xor, self._values[1 : half + 1], self._values[total - 1 : total - half - 1 : -1]))
        # One xor of two long integers does all the pairs at once: reading one side big-endian reverses it.
        small = int.from_bytes(self._bytes[1 : half + 1], "little")
        large = int.from_bytes(self._bytes[total - half : total], "big")
        return (small ^ large).to_bytes(half, "little")

    def _next_value(self) -> int:
        heap = len(self._values)
        self._splits.pop(heap - len(self._digits), None)
        reached: set[int] = set()
        packed = b""
        for taken, digit in enumerate(self._digits):
            rest = heap - taken
            if (digit & 1 and rest == 0) or (digit & 2 and rest > 0):
                reached.add(self._values[rest])
            if digit & 4 and rest >= 2:
                splits = self._splits[rest] = self._splits.get(rest) or self._split_values(rest)
                if isinstance(splits, bytes):
                    packed += splits
                else:
                    reached |= splits
        # Deleting the packed values from all 256 bytes leaves the candidates in one pass.
        value = next(filterfalse(reached.__contains__, chain(EVERY_BYTE.translate(None, packed), count(256))))
        if value < 256 and len(self._bytes) == heap:
            self._bytes.append(value)
        return value

    def _heaps_to_prove(self, preperiod: int, period: int) -> int:
        # Guy and Smith: past this bound, the larger part of every split lies a whole period inside the repeat.
        return 2 * max(preperiod, 1) + 2 * period + len(self._digits) - 1

    def _theorem(self) -> str:
        return tr("Guy–Smith bound", "Guy–Smith の定理")

    def __repr__(self) -> str:
        return f'octal("{self._digits[0]}.{"".join(map(str, self._digits[1:]))}")'


def subtraction(amounts: Iterable[int], *, limit: int | None = None) -> HeapGame:
    """The game in which a move takes one of `amounts` from a heap. `limit` is the most heaps to work out."""
    given = list(islice(amounts, MAX_AMOUNTS + 1)) if isinstance(amounts, Iterable) else []
    if not 0 < len(given) <= MAX_AMOUNTS or not all(isinstance(amount, int) and amount > 0 for amount in given):
        raise GameError(
            tr(
                f"Give 1 to {MAX_AMOUNTS:,} positive whole numbers, such as [1, 3, 4], not {brief(amounts)}.",
                f"{brief(amounts)} は使えません。正の整数 1〜{MAX_AMOUNTS:,} 個を [1, 3, 4] のように並べてください。",
            )
        )
    distinct = sorted(set(given))
    return _Subtraction(distinct, limit or min(SUBTRACTION_HEAPS, SUBTRACTION_MOVES // len(distinct)))


def octal(code: str, *, limit: int = OCTAL_HEAPS) -> HeapGame:
    """The octal game with this code, such as `"0.77"` for Kayles. `limit` is the most heaps to work out.

    The k-th digit after the point says what may remain of a heap when k tokens are taken from it. It is a sum of
    1 (nothing), 2 (one heap) and 4 (two heaps). A 4 before the point allows a split that takes nothing.
    """
    text = normalize("NFKC", code).strip() if isinstance(code, str) else ""
    match = re.fullmatch(rf"([04]?)[.·・。]([0-7]{{1,{MAX_DIGITS}}})", text)
    if not match:
        raise GameError(
            tr(
                f'{brief(code)} is not an octal code. Write a string such as "0.77": '
                f"0 or 4, a point, then up to {MAX_DIGITS} digits from 0 to 7.",
                f'{brief(code)} は八進ゲームのコードではありません。"0.77" のように、'
                f"0 か 4、小数点、0〜7 の数字（{MAX_DIGITS} 桁まで）を並べた文字列にしてください。",
            )
        )
    return _Octal([int(digit) for digit in (match[1] or "0") + (match[2].rstrip("0") or "0")], limit)
