"""Checks of the content: translations, solutions against their brute force, pinned answers and mutants."""
