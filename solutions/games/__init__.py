"""Solve small games from their rules, tabulate the results and look for the pattern. Standard library only."""

from solutions.games.budget import GameError
from solutions.games.cyclic import CyclicSolver
from solutions.games.display import show
from solutions.games.filling import SlowTableWarning
from solutions.games.guesses import counterexample, counterexamples
from solutions.games.heaps import HeapGame, Period, octal, subtraction
from solutions.games.losing import losing_positions
from solutions.games.patterns import Suggestions, suggest
from solutions.games.positions import all_lists, all_multisets, all_sets, all_strings, all_trees
from solutions.games.proof import ProofCheck, check_proof
from solutions.games.rows import Rows
from solutions.games.rule import Rule
from solutions.games.solver import Outcome, PartisanSolver, ScoreSolver, Solver, SplitSolver, mex
from solutions.games.table import Table, tabulate
from solutions.games.turns import TurnSolver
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
    "ProofCheck",
    "Rows",
    "Rule",
    "ScoreSolver",
    "SlowTableWarning",
    "Solver",
    "SplitSolver",
    "Suggestions",
    "Table",
    "Thermograph",
    "TurnSolver",
    "all_lists",
    "all_multisets",
    "all_sets",
    "all_strings",
    "all_trees",
    "check_proof",
    "counterexample",
    "counterexamples",
    "domineering",
    "losing_positions",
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
