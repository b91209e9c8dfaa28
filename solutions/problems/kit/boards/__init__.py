"""Boards drawn from plain data. The same views serve as figures in pages and as boards to play on.

| View    | Its pieces                                                       |
|---------|------------------------------------------------------------------|
| `piles` | pile `i`, and its stone `(i, h)`, which has `h` stones under it  |
| `cards` | card `i`, or the `ids` that you give                             |
| `grid`  | cell `(row, column)`                                             |
| `spans` | interval `i`                                                     |
| `tree`  | vertex `v`, edge `(u, v)`                                        |
| `graph` | vertex `v`, edge `(u, v)`                                        |

Indices start at 0. Every view takes the options of `Look`, which name pieces by these ids.
"""

from solutions.problems.kit.boards.board import Board, Look, Token, stack
from solutions.problems.kit.boards.networks import graph, tree
from solutions.problems.kit.boards.rows import cards, grid, spans
from solutions.problems.kit.boards.stones import piles

__all__ = ["Board", "Look", "Token", "cards", "graph", "grid", "piles", "spans", "stack", "tree"]
