"""The judge in a page. This package runs inside Pyodide, in a Web Worker, on the standard library alone."""

TIME_SCALE = 3
"""Python in a browser runs at a half to a fifth of its usual speed, so the stated time limits are multiplied."""
