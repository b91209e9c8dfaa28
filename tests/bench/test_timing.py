import subprocess
import sys

import pytest

from solutions.bench.timing import run_once


def test_an_endless_program_is_stopped_when_patience_runs_out():
    assert run_once([sys.executable, "-c", "while True: pass"], patience=0.2).seconds >= 0.2


@pytest.mark.parametrize("patience", [0, 600])
def test_a_crash_is_not_taken_for_a_time(patience):
    with pytest.raises(subprocess.CalledProcessError):
        run_once([sys.executable, "-c", "raise SystemExit(3)"], patience=patience)
