import shutil
import subprocess

import pytest

from solutions.site.paths import PROJECT


@pytest.mark.parametrize(
    ("present", "advice"),
    [([], "Install Python 3.11"), (["python3"], "Install Node.js 20"), (["python3", "node"], "Install npm")],
)
def test_a_missing_prerequisite_gets_one_line(tmp_path, present, advice):
    for name in present:
        (tmp_path / name).write_text("#!/bin/sh\nexit 0\n")
        (tmp_path / name).chmod(0o755)
    command = [shutil.which("make"), "-f", PROJECT / "Makefile", "prerequisites"]
    done = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode != 0
    (line,) = [line for line in done.stderr.splitlines() if not line.startswith("make")]
    assert line.startswith(advice)
