"""Solve small games from their rules, tabulate the results and look for the pattern. Standard library only."""

from solutions.games.cyclic import CyclicSolver
from solutions.games.display import show
from solutions.games.heaps import HeapGame, Period, octal, subtraction
from solutions.games.limits import GameError
from solutions.games.patterns import Rule, counterexample, suggest
from solutions.games.rows import Rows
from solutions.games.solver import Outcome, PartisanSolver, ScoreSolver, Solver, SplitSolver, mex
from solutions.games.table import Table, tabulate
from solutions.games.values.domineering import domineering
from solutions.games.values.from_rules import value_of
from solutions.games.values.game import Game, parse
from solutions.games.values.thermography import Thermograph
from solutions.games.values.toads_and_frogs import toads_and_frogs
from solutions.games.values.tokens import ParseError

__all__ = [
    "CyclicSolver",
    "Game",
    "GameError",
    "HeapGame",
    "Outcome",
    "ParseError",
    "PartisanSolver",
    "Period",
    "Rows",
    "Rule",
    "ScoreSolver",
    "Solver",
    "SplitSolver",
    "Table",
    "Thermograph",
    "counterexample",
    "domineering",
    "mex",
    "octal",
    "parse",
    "show",
    "subtraction",
    "suggest",
    "tabulate",
    "toads_and_frogs",
    "value_of",
]
