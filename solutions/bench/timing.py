"""Time whole processes."""

import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import median

# A child's peak memory starts from its parent's, so the parent has to be a nearly empty process.
LAUNCHER = """
import os, signal, sys, time
patience, *command = sys.argv[1:]
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawnp(command[0], command, os.environ, file_actions=quiet)
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.setitimer(signal.ITIMER_REAL, float(patience))
_, status, usage = os.wait4(child, 0)
seconds = time.perf_counter() - start
print(seconds, usage.ru_maxrss)
sys.exit(bool(status) and not 0 < float(patience) <= seconds)
"""
MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


def run_once(command: Sequence[str], stdin: Path | None = None, patience: float = 0) -> Usage:
    """With `patience`, the process is stopped after that many seconds."""
    with open(stdin or os.devnull, "rb") as source:
        launch = [sys.executable, "-I", "-S", "-c", LAUNCHER, str(patience), *command]
        seconds, peak = subprocess.run(launch, stdin=source, stdout=subprocess.PIPE, check=True).stdout.split()
    return Usage(float(seconds), int(peak) / MAXRSS_PER_MB)


def interleaved(
    commands: Sequence[Sequence[str]],
    stdin: Path | None = None,
    rounds: int = 5,
    patience: float = 0,
    enough_seconds: float = inf,
) -> list[Usage]:
    """Each command's median time and peak memory. They take turns, so that a busy moment slows them alike."""
    runs: list[list[Usage]] = []
    while len(runs) < rounds and sum(run.seconds for turn in runs for run in turn) < enough_seconds:
        runs.append([run_once(command, stdin, patience) for command in commands])
    return [
        Usage(median(run.seconds for run in column), max(run.megabytes for run in column))
        for column in zip(*runs, strict=True)
    ]
