from solutions.games.drawing import Figure
from solutions.problems.game_on_tree_3.rules import Numbered, children_of
from solutions.problems.kit.boards import tree
from solutions.problems.kit.trees import from_parents

WORKED = Numbered((2, 3, 8, 7, 6, 1, 9, 5), from_parents((1, 1, 2, 2, 3, 3, 7, 7)))


def debts(game: Numbered, x: int) -> dict[int, int]:
    """For a tree in which parents precede their children."""
    debt: dict[int, int] = {}
    for vertex, children in sorted(children_of(game.edges).items(), reverse=True):
        debt[vertex] = (vertex > 1 and game.numbers[vertex - 2] >= x) + max(0, sum(debt[c] for c in children) - 1)
    return debt


def worked() -> Figure:
    return tree(
        WORKED.edges,
        labels={1: "", **dict(enumerate(WORKED.numbers, 2))},
        marks=debts(WORKED, 5),
        tokens={vertex: "black" for vertex, number in enumerate(WORKED.numbers, 2) if number >= 5},
    )
