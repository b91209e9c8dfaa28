import signal
import subprocess
import sys
import time

import psutil
import pytest

from solutions.judge.runs import MEGABYTE, STDERR_KEPT, JudgeError, Limits
from solutions.judge.terminal.process import Command


def run(code, text="", seconds=20, memory=1024 * MEGABYTE):
    return Command([sys.executable, "-I", "-S", "-c", code])(text, Limits(seconds, MEGABYTE, memory))


def is_gone(pid):
    for _ in range(200):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


def test_input_is_a_file_whose_size_can_be_asked():
    done = run("import os; os.write(1, os.read(0, os.fstat(0).st_size))", "1 2\n")
    assert (done.stdout, done.fault) == (b"1 2\n", None)


def test_program_that_never_reads_a_large_input_does_not_hang():
    assert run("print(1)", "9 " * 5_000_000).stdout == b"1\n"


def test_nonzero_exit_is_re_with_its_stderr():
    done = run("import sys; print('why', file=sys.stderr); sys.exit(3)")
    assert (done.fault, done.stderr, done.note) == ("RE", "why\n", "It exited with status 3.")


def test_signal_is_named():
    done = run("import os, signal; os.kill(os.getpid(), signal.SIGTERM)")
    assert (done.fault, done.note) == ("RE", "It was ended by signal SIGTERM.")


def test_endless_output_is_ole_in_bounded_memory():
    done = run("while True: print('y' * 1000)")
    assert (done.fault, done.stderr) == ("OLE", "")
    assert len(done.stdout) < 2 * MEGABYTE


def test_much_stderr_is_allowed_and_only_its_end_is_kept():
    done = run("import sys; sys.stderr.write('e' * 10**7 + 'end')")
    assert (done.fault, len(done.stderr), done.stderr[-3:]) == (None, STDERR_KEPT, "end")


@pytest.mark.parametrize(
    "code", ["while True: pass", "import time; time.sleep(999)", "import os\nos.close(1)\nwhile 1: 0"]
)
def test_endless_program_is_tle(code):
    assert run(code, seconds=0.2).fault == "TLE"


@pytest.mark.parametrize("code", ["a = []\nwhile True: a.append(b'x' * 10**6)", "[0] * 10**17"])
def test_memory_blow_up_is_mle(code):
    assert run(code, memory=100 * MEGABYTE).fault == "MLE"


@pytest.mark.parametrize(("own_session", "ending", "fault"), [(0, "", None), (1, "while True: pass", "TLE")])
def test_no_process_is_left(own_session, ending, fault):
    start = f"subprocess.Popen(['sleep', '60'], start_new_session={own_session})"
    done = run(f"import subprocess\nprint({start}.pid, flush=True)\n{ending}", seconds=1)
    assert done.fault == fault
    assert is_gone(int(done.stdout))


def test_interrupt_at_the_very_start_leaves_no_process(monkeypatch):
    started, start = [], subprocess.Popen

    def interrupted(*arguments, **options):
        started.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGINT)
        return started[0]

    monkeypatch.setattr(subprocess, "Popen", interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        run("import time; time.sleep(20)")
    signal.signal(signal.SIGINT, before)
    assert started[0].poll() == -signal.SIGKILL


def test_missing_program_is_no_verdict():
    with pytest.raises(JudgeError, match="Cannot run no-such-program"):
        Command(["no-such-program"])("", Limits(1, 1))
