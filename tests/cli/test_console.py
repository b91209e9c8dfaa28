import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from solutions.games import language


@pytest.mark.parametrize(
    ("encoding", "spoken", "words", "shown"),
    [
        ("cp932", "ja", ["show", "harlequin"], "1 <= N <= 10^5"),
        ("cp1252", "en", ["value", "^"], "Left wins"),
        ("cp1252", "ja", ["list"], "harlequin"),
        ("cp1252", "en", ["show", "switches"], "<="),
        ("cp437", "en", ["judge", "--help"], "COMMAND"),
    ],
)
def test_output_survives_the_console_s_encoding(encoding, spoken, words, shown):
    settings = os.environ | {"PYTHONIOENCODING": encoding, "SENTE_LANG": spoken}
    done = subprocess.run([sys.executable, "-m", "solutions.cli", *words], env=settings, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert shown in done.stdout.decode(encoding)


@pytest.mark.parametrize(("identifier", "expected"), [(0x411, "ja"), (0x409, "en"), (0x40C, "en"), (0, "en")])
def test_windows_gives_its_display_language(monkeypatch, identifier, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(language, "os", SimpleNamespace(name="nt", environ={}))
    assert language.language() == expected
