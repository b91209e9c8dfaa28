"""Which Python programs may fail in the page without an error, by their text alone."""

import pytest

from solutions.judge.browser.doubts import source_doubt
from solutions.problems import load, slugs


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("seen.add(hash(state))", "32 bits"),
        ("keys = map(hash, states)", "32 bits"),
        ("from ctypes import c_ulong as u64", "32 bits"),
        ("table = memoryview(raw).cast('L')", "32 bits"),
        ("struct.unpack(f'{n}l', raw)", "32 bits"),
        ("\ufeffos.system('./a.out')", "no processes"),
        ("from concurrent.futures import ThreadPoolExecutor as Pool", "one thread"),
        ("done = Event(); Thread(target=main).start()", "one thread"),
    ],
)
def test_a_difference_is_named(source, cause):
    assert cause in source_doubt(source)


@pytest.mark.parametrize(
    "source",
    [
        "class Salted(int):\n def __hash__(self): return hash(int(self)) ^ SALT",
        "hash = {}; hash[1] = 2",
        "def hash(s): return 0\nprint(hash(''), rolling.hash)",
        "struct.unpack('<l', raw); struct.pack('q', n); ctypes.c_int64(n)",
        "import subprocess, signal\nfrom ctypes import c_long",
        "threading.Thread(target=main).start()",
        "from queue import Queue; q = Queue()",
    ],
)
def test_ordinary_templates_are_not_doubted(source):
    assert source_doubt(source) == ""


def test_no_program_of_the_site_is_doubted():
    programs = [each for slug in slugs() for each in load(slug).programs if each.language == "python"]
    assert programs
    assert [each.source for each in programs if source_doubt(each.source)] == []
