"""The judge's side. It has Grundy numbers for every L and R, so it punishes any slip and shares no mirror with us."""

from bisect import bisect_right
from functools import lru_cache
from operator import xor
from random import Random

from solutions.games.language import tr
from solutions.problems.generalized_subtraction.rules import Case
from solutions.problems.kit import interaction
from solutions.problems.kit.interaction import Lost, Referee, either_side, integers_in, preferred

OPPONENTS = interaction.OPPONENTS


@lru_cache(maxsize=256)
def grundy_numbers(n: int, least: int, most: int) -> list[int]:
    """In O(N²): a row reaches a value if some split of at least `length - most` remaining cards has it."""
    grundy = [0] * (n + 1)
    latest: dict[int, int] = {}
    for length in range(least, n + 1):
        rest = length - least
        latest.update(dict.fromkeys(map(xor, grundy[: rest // 2 + 1], grundy[rest::-1]), rest))
        value, fewest = 0, max(0, length - most)
        while latest.get(value, -1) >= fewest:
            value += 1
        grundy[length] = value
    return grundy


class CardMatch:
    def __init__(self, case: Case, opponent: str, rng: Random) -> None:
        n, self.least, self.most = case
        self.opponent, self.rng, self.grundy = opponent, rng, grundy_numbers(*case)
        self.rows = [(1, n)]
        """The first card and the length of each row that still has a move, in order."""
        self.total = self.grundy[n]

    def is_over(self) -> bool:
        return not self.rows

    def mover_wins(self) -> bool:
        return self.total != 0

    def make(self, line: str) -> None:
        x, y = integers_in(line, 2)
        if not self.least <= y <= self.most:
            raise Lost(
                tr(
                    f"It takes {y} cards, where a move takes from {self.least} to {self.most}.",
                    f"{y} 枚取ろうとしました。取れるのは {self.least} 枚以上 {self.most} 枚以下です。",
                )
            )
        index = bisect_right(self.rows, x, key=lambda row: row[0]) - 1
        if index < 0 or x + y > sum(self.rows[index]):
            last = x + y - 1
            raise Lost(tr(f"Cards {x} to {last} are not all there.", f"カード {x} から {last} がそろっていません。"))
        first, length = self.rows[index]
        left, right = x - first, first + length - x - y
        self.total ^= self.grundy[length] ^ self.grundy[left] ^ self.grundy[right]
        self.rows[index : index + 1] = [row for row in ((first, left), (x + y, right)) if row[1] >= self.least]

    def best_move(self) -> str:
        if self.total:
            return self._winning_move()
        first, length = preferred(self.rows, self.opponent, self.rng)
        y = preferred(self._counts(length), self.opponent, self.rng)
        return f"{first + preferred(range(length - y + 1), self.opponent, self.rng)} {y}"

    def _counts(self, length: int) -> range:
        return range(self.least, min(self.most, length) + 1)

    def _winning_move(self) -> str:
        grundy = self.grundy
        first, length = next(row for row in self.rows if grundy[row[1]] ^ self.total < grundy[row[1]])
        wanted = grundy[length] ^ self.total
        # The widest cut first, which keeps the lost game short.
        return next(
            f"{first + left} {y}"
            for y in reversed(self._counts(length))
            for left in range((length - y) // 2 + 1)
            if grundy[left] ^ grundy[length - y - left] == wanted
        )


def play(case: Case, opponent: str, rng: Random) -> Referee:
    return either_side(CardMatch(case, opponent, rng), "0 0")
