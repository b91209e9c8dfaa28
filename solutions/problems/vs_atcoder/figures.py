from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.vs_atcoder.rules import pile_moves

BOUND = 50


def reachable() -> Figure:
    """The input's square, inside the region that play can reach."""
    edge = [(BOUND, BOUND)]
    while edge[-1][0] > 0:
        edge.append(max(pile_moves(edge[-1]), key=lambda pile: pile[1]))
    top = edge[-1][1]
    figure = Figure(
        340,
        250,
        tr(
            f"The input has at most {BOUND} blue stones. As the white stones run out, play can reach {top}.",
            f"入力の青石は {BOUND} 個までですが、白石が減るにつれて {top} 個まで増えることがあります。",
        ),
    )

    def at(white: float, blue: float) -> Point:
        return 46 + 274 * white / BOUND, 212 - 188 * blue / top

    figure.line([at(0, 0), at(BOUND, 0), *(at(*pile) for pile in edge), at(0, 0)], stroke="first", fill="win")
    figure.line([at(0, 0), at(BOUND, 0), at(BOUND, BOUND), at(0, BOUND), at(0, 0)], stroke="ink", fill="mark")
    for white in range(0, BOUND + 1, 10):
        figure.text((at(white, 0)[0], 224), white, size=12, fill="muted")
    for blue in (BOUND, 500, 1000, top):
        figure.text((40, at(0, blue)[1]), blue, size=12, fill="muted", anchor="end")
    figure.text((183, 241), tr("white stones w", "白石 w"), size=13)
    figure.text((4, 9), tr("blue stones b", "青石 b"), size=13, anchor="start")
    figure.text(at(17, 700), tr("Reached in play", "途中で現れる山"))
    figure.text(at(17, 300), tr("In the input", "入力に現れる山"))
    figure.arrow(at(17, 230), at(17, BOUND))
    return figure
