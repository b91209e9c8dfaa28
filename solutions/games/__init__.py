"""Solve small games from their rules, tabulate the results and look for the pattern. Standard library only."""

from solutions.games.display import show

__all__ = ["show"]
