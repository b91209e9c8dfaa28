"""The figures of the chapter on Grundy numbers."""

from math import isqrt

from solutions.examples.grundy import grundy_table, place_domino, split_table, take
from solutions.games import Rows
from solutions.games.drawing import Figure
from solutions.games.language import tr

HEAPS = (5, 6, 7)
STRIP = 6


def balancing_heaps() -> Rows:
    g = grundy_table(take, 9)
    return Rows(["n", *range(len(g))], [["g(n)", *g]])


def reaching_a_value() -> Rows:
    a, b, t = 6, 3, 2
    s = a ^ b
    lowered = a ^ s ^ t
    steps = [
        ("a", a, tr("One part", "一方の値")),
        ("b", b, tr("The other part", "もう一方の値")),
        ("s = a ⊕ b", s, tr("The total now", "いまの全体の値")),
        ("t", t, tr("The target", "目標の値")),
        ("s ⊕ t", s ^ t, tr("The bits to flip; a has the highest", "反転したいビット。最上位は a で 1")),
        ("a′", lowered, tr("Below a, so a move reaches it", "a より小さいので動ける")),
        ("a′ ⊕ b", lowered ^ b, tr("The total after that move", "動いたあとの全体の値")),
    ]
    header = [tr("Number", "式"), tr("Value", "値"), tr("Binary", "2 進法"), tr("Role", "意味")]
    return Rows(header, [[name, value, f"{value:03b}", role] for name, value, role in steps])


def largest_values() -> Rows:
    rows = [[f"{edges:,}", f"{(isqrt(8 * edges + 1) - 1) // 2:,}"] for edges in (1000, 200_000, 10_000_000)]
    return Rows(["E", tr("Largest value", "最大値")], rows)


def mex_text(values: list[int], result: int) -> str:
    return f"mex {{{', '.join(map(str, values))}}} = {result}"


def draw_moves(figure: Figure, top: float, heap: int, g: list[int]) -> None:
    """The table as far as `heap`, with an arc to each of its options."""
    x = [44 + 39 * size for size in range(heap + 1)]
    for size in range(heap + 1):
        figure.rect(
            (x[size] - 17, top), 34, 30, fill="mark" if size == heap else "win" if size in take(heap) else "paper"
        )
        figure.text((x[size], top + 15), g[size], size=16, bold=size == heap)
        figure.text((x[size], top + 40), size, size=12, fill="muted")
    figure.text((12, top + 15), "g")
    figure.text((12, top + 40), "n", size=12, fill="muted")
    for rest in take(heap):
        rise = top - 12 - 5 * (heap - rest)
        figure.line([(x[heap], top), (x[heap], rise), (x[rest], rise)], stroke="first")
        figure.arrow((x[rest], rise), (x[rest], top), stroke="first")


def mex_steps() -> Figure:
    g = grundy_table(take, max(HEAPS))
    sums = [f"g({heap}) = {mex_text([g[rest] for rest in reversed(take(heap))], g[heap])}" for heap in HEAPS]
    figure = Figure(
        340, 122 * len(HEAPS), tr("Three steps of the table: ", "表を埋める 3 つの場面：") + "; ".join(sums)
    )
    for row, heap in enumerate(HEAPS):
        figure.text((6, 122 * row + 15), sums[row], anchor="start", bold=True)
        draw_moves(figure, 122 * row + 64, heap, g)
    return figure


def domino_moves() -> Figure:
    g, options = split_table(place_domino, STRIP), place_domino(STRIP)
    values = [g[a] ^ g[b] for a, b in options]
    sums = [f"g({a}) ⊕ g({b}) = {g[a]} ⊕ {g[b]} = {g[a] ^ g[b]}" for a, b in options]
    result = f"g({STRIP}) = {mex_text(values, g[STRIP])}"
    lead = tr(f"The moves on a strip of {STRIP} squares: ", f"{STRIP} マスの列での手：")
    figure = Figure(340, 36 * len(options) + 42, lead + "; ".join([*sums, result]))
    for row, (left, _) in enumerate(options):
        top = 6 + 36 * row
        for square in range(STRIP):
            figure.rect((4 + 24 * square, top), 24, 26, fill="shade")
        figure.rect((6 + 24 * left, top + 2), 44, 22, fill="first", stroke="none", radius=5)
        figure.text((158, top + 13), sums[row], size=13, anchor="start")
    figure.text((170, figure.height - 18), result, bold=True)
    return figure
