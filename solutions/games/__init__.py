"""Solve small games from their rules, tabulate the results and look for the pattern. Standard library only."""

from solutions.games.cyclic import CyclicSolver
from solutions.games.display import show
from solutions.games.limits import GameError
from solutions.games.rows import Rows
from solutions.games.solver import Outcome, PartisanSolver, ScoreSolver, Solver, SplitSolver, mex
from solutions.games.table import Table, tabulate

__all__ = [
    "CyclicSolver",
    "GameError",
    "Outcome",
    "PartisanSolver",
    "Rows",
    "ScoreSolver",
    "Solver",
    "SplitSolver",
    "Table",
    "mex",
    "show",
    "tabulate",
]
