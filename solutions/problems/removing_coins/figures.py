from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.kit.boards import graph, stack
from solutions.problems.kit.trees import from_parents
from solutions.problems.removing_coins.rules import moves_on, opening

WORKED = from_parents((1, 2, 3, 4, 3, 4))
PLACES = {v: (0.8 * x, 0.7 * y) for v, (x, y) in enumerate([(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (2, 1), (3, 1)], 1)}


def two_moves() -> Figure:
    after = moves_on(WORKED)(opening(WORKED))
    top, bottom = (
        graph(
            PLACES,
            WORKED,
            places=PLACES,
            directed=False,
            tokens=dict.fromkeys(sorted(after[chosen - 1]), "shared"),
            caption=tr(f"After choosing {chosen}", f"頂点 {chosen} を選んだ後"),
        )
        for chosen in (3, 1)
    )
    bottom.pieces.clear()  # Stacked boards may not share pieces, and nothing is picked in a figure.
    return stack(top, bottom)
