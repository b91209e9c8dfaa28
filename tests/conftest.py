import shutil

import pytest

from tests.support import need


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("SENTE_LANG", "en")


@pytest.fixture(scope="session")
def pypy():
    return need(shutil.which("pypy3"), "PyPy was not found: put pypy3 on PATH to run the solutions on it")
