"""The judge's side of Tree Game. Only the choice of side can lose, so the opponents vary which edges they use up."""

from bisect import bisect_left
from itertools import combinations
from random import Random

from solutions.games.language import tr
from solutions.problems.kit import interaction
from solutions.problems.kit.interaction import Lost, Referee, either_side, integers_in, preferred
from solutions.problems.kit.trees import Edges

OPPONENTS = interaction.OPPONENTS


class EdgeMatch:
    def __init__(self, tree: Edges, opponent: str, rng: Random) -> None:
        self.n, self.edges, self.opponent, self.rng = len(tree) + 1, set(tree), opponent, rng
        black = {1: False}
        while len(black) < self.n:
            for u, v in tree:
                if (u in black) != (v in black):
                    known, new = (u, v) if u in black else (v, u)
                    black[new] = not black[known]
        pairs = combinations(range(1, self.n + 1), 2)
        self.free = [(u, v) for u, v in pairs if black[u] != black[v] and (u, v) not in self.edges]
        self.allowed = set(self.free)

    def is_over(self) -> bool:
        return not self.free

    def mover_wins(self) -> bool:
        return len(self.free) % 2 == 1

    def make(self, line: str) -> None:
        i, j = integers_in(line, 2)
        if not 1 <= i < j <= self.n:
            raise Lost(tr(f"A move needs 1 ≤ i < j ≤ {self.n}.", f"1 ≤ i < j ≤ {self.n} を満たしていません。"))
        if (i, j) in self.edges:
            raise Lost(tr(f"The edge {i}–{j} is there already.", f"辺 {i}–{j} はすでにあります。"))
        if (i, j) not in self.allowed:
            raise Lost(tr(f"The edge {i}–{j} closes an odd cycle.", f"辺 {i}–{j} を加えると奇閉路ができます。"))
        self.edges.add((i, j))
        del self.free[bisect_left(self.free, (i, j))]

    def best_move(self) -> str:
        return "{} {}".format(*preferred(self.free, self.opponent, self.rng))


def play(tree: Edges, opponent: str, rng: Random) -> Referee:
    return either_side(EdgeMatch(tree, opponent, rng), "-1 -1")
