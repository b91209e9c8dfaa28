from solutions.games import Solver, show, tabulate
from solutions.problems.stones.rules import Pile

pile = Pile(k=27, amounts=(1, 3, 4))
wins = Solver(pile.moves).wins
show(tabulate(wins, range(pile.k + 1), names="n", moves=pile.moves, wrap=7))
