from solutions.games import Solver
from solutions.games.drawing import Figure
from solutions.problems.game_on_leaves.rules import Tree
from solutions.problems.kit import boards
from solutions.problems.kit.trees import from_parents


def safe_leaves() -> Figure:
    tree = Tree(1, from_parents((1, 1, 3, 3, 4)))
    vertices, wins = tree.vertices(), Solver(tree.moves).wins
    safe = {min(vertices - after): not wins(after) for after in tree.moves(vertices)}
    return boards.tree(
        tree.edges,
        labels={tree.x: "x"},
        fills={leaf: "win" if good else "lose" for leaf, good in safe.items()},
        marks={leaf: "✓" if good else "!" for leaf, good in safe.items()},
    )
