import os

import pytest


def need(program, notice):
    """An optional program: without it a reader's machine skips the test, and CI fails it."""
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(notice)
    return program
