"""A tree: hang a leaf one level nearer the root
木：葉を 1 つ選び、親の親に付け替える"""

from collections.abc import Iterator

from solutions.games import Solver, all_trees, tabulate

Tree = tuple[tuple[int, int], ...]  # Its edges, as (parent, child). Vertex 1 is the root.


# Every position one move away.
def moves(tree: Tree) -> Iterator[Tree]:
    parents = {child: parent for parent, child in tree}
    for i, (parent, child) in enumerate(tree):
        if parent != 1 and child not in parents.values():
            yield (*tree[:i], (parents[parent], child), *tree[i + 1 :])


# Your rule, to be checked against the table.
def guess(tree: Tree) -> bool:
    return len(tree) % 2 == 1


solver = Solver(moves)
table = tabulate(solver.wins, all_trees(range(1, 9), rooted=True))

# For the proof check: positions too large to search.
large = [tuple((v // 2, v) for v in range(2, n)) for n in range(20, 26)]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[Tree]:
    return list(table.values)


def write(tree: Tree) -> str:
    return f"{len(tree) + 1}\n" + "".join(f"{parent} {child}\n" for parent, child in tree)


def answer(tree: Tree) -> str:
    return "First" if solver.wins(tree) else "Second"
