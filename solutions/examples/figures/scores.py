"""The figures of the chapter on games with scores."""

from collections.abc import Iterator
from math import inf
from random import Random

from solutions.examples.scores import Row, alpha_beta, cuts, lead
from solutions.games import Rows
from solutions.games.drawing import Figure, Point
from solutions.games.language import tr

ROW = (2, 3, 4, 4)


def game_tree() -> Figure:
    """Every game from ROW, left to right, with the points of each move and the lead of each position."""
    figure = Figure(350, 0, "")
    sentences = []

    def draw(row: Row, depth: int) -> Point:
        options = [(points, rest, draw(rest, depth + 1)) for points, rest in cuts(row)]
        if not options:
            figure.height += 54
        x = 38 + 94 * depth
        y = sum(place[1] for _, _, place in options) / len(options) if options else figure.height - 27
        for points, rest, (next_x, next_y) in options:
            best = points - lead(rest) == lead(row)
            start, end = (x + 5 + 7 * len(row), y), (next_x - 5 - 7 * len(rest), next_y)
            figure.line([start, end], stroke="accent" if best else "line", stroke_width=3 if best else 1.5)
            middle = (start[0] + end[0]) / 2, (y + next_y) / 2
            figure.circle(middle, 11, fill="paper", stroke="none")
            figure.text(middle, f"+{points}", size=13)
        figure.rect((x - 5 - 7 * len(row), y - 21), 10 + 14 * len(row), 42, fill="shade", radius=6)
        figure.text((x, y - 9), " ".join(map(str, row)))
        figure.text((x, y + 10), str(lead(row)).replace("-", "−"), bold=True, fill="first")
        sentences.append(f"{row}: {lead(row)}")
        return x, y

    draw(ROW, 0)
    figure.description = tr("A game tree. The leads: ", "ゲーム木です。各局面の値: ") + "; ".join(sentences[::-1])
    return figure


def search_sizes() -> Rows:
    """How many positions each search visits, on the first numbers of one random row."""
    rng = Random(0)
    numbers = tuple(rng.randint(1, 99) for _ in range(10))

    def whole_tree(row: Row) -> Iterator[Row]:
        yield row
        for _, rest in cuts(row):
            yield from whole_tree(rest)

    def pruned(row: Row, largest_first: bool) -> int:
        visited = []

        def moves(position: Row) -> list[tuple[int, Row]]:
            visited.append(position)
            return sorted(cuts(position), reverse=largest_first)

        alpha_beta(moves, row, -inf, inf)
        return len(visited)

    rows = []
    for length in (6, 8, 10):
        row = numbers[:length]
        tree = list(whole_tree(row))
        counts = len(tree), pruned(row, False), pruned(row, True), len(set(tree))
        rows.append([length, *(f"{count:,}" for count in counts)])
    header = ["N", tr("All games", "全探索"), tr("αβ, small first", "αβ 昇順"), tr("αβ, large first", "αβ 降順")]
    return Rows([*header, tr("Memo", "メモ化")], rows)
