"""What a `rules.py` reads its input with."""

from solutions.problems.model.reader import Reader

__all__ = ["Reader"]
