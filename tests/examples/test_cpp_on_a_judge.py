"""Each claim of the page "C++ on a judge": the shown programs are right, and each slip does the harm that it names."""

import math
import random
import re
import select
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from solutions.games import mex
from solutions.judge.languages.cpp import compiler
from solutions.judge.runs import CompileError
from solutions.site.checks.native import PLAIN, SANITIZED
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Fence, blocks
from solutions.site.paths import PACKAGE
from tests.cpp import compiled, need_compiler
from tests.examples.pasted import output_of, run, swapped
from tests.support import python

PAGE = Page("learn/cpp_on_a_judge.md", "en")
DEBUG_COMMAND, JUDGE_COMMAND = (shlex.split(block.code) for block in blocks(PAGE.body) if isinstance(block, Fence))
DEBUG = tuple(DEBUG_COMMAND[1:-1])
UNOPTIMISED = ("-std=c++17", "-O0")
slow = pytest.mark.sweep
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux and GCC's library")


def shown(name):
    return (PACKAGE / "examples" / "cpp_on_a_judge" / f"{name}.cpp").read_text("utf-8")


def program(body, before="", headers="iostream"):
    includes = "".join(f"#include <{header}>\n" for header in headers.split())
    return f"{includes}{before}\nint main() {{ {body} }}\n"


def with_main(name, body, headers="iostream"):
    return program(body, shown(name).partition("int main()")[0], headers)


def printed(source, text="", flags=PLAIN):
    return output_of([compiled(source, flags)], text).split()


SLIPS = [
    ("overflow", "1LL * side * side", "side * side", "signed integer overflow"),
    ("overflow", "0LL", "0", None),
    ("bits", "1LL << k", "1 << k", "shift exponent 40 is too large"),
    ("bits", "__builtin_popcountll", "__builtin_popcount", None),
    ("precedence", "(a ^ b) == 0", "a ^ b == 0", None),
    ("precedence", "(n & 1) == 0", "n & 1 == 0", None),
    ("roots", "isqrt(n)", "std::sqrt(n)", None),
    ("memo", "entry.has_value()", "entry.value_or(0) != 0", None),
]


@pytest.mark.parametrize(("name", "right", "wrong", "report"), SLIPS, ids=[slip[2] for slip in SLIPS])
def test_a_slip_breaks_its_program_and_only_undefined_ones_are_reported(name, right, wrong, report):
    assert f"// not {wrong}\n" in shown(name)
    done = run([compiled(swapped(shown(name), right, wrong), DEBUG)])
    assert report in done.stderr if report else "runtime error" not in done.stderr
    if not report:
        assert done.returncode != 0
        assert "Assertion" in done.stderr


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (swapped(shown("precedence"), "(a ^ b) == 0", "a ^ b == 0"), "parentheses"),
        (swapped(shown("precedence"), "(n & 1) == 0", "n & 1 == 0"), "parentheses"),
        ("bool wins(int n) { if (n) return true; }\nint main() {}", "return-type"),
    ],
    ids=["xor", "and", "return"],
)
def test_the_page_s_flags_warn(source, warning):
    with pytest.raises(CompileError, match=warning):
        compiled(source, (*DEBUG, "-Werror"))


def test_the_limits_and_roundings_that_the_text_states():
    facts = {
        "INT_MAX": 2**31 - 1,
        "LLONG_MAX / 100'000'000'000'000'000": 92,
        "sizeof(1 << 1LL) == sizeof(int)": 1,
        "(1 << 31) < 0": 1,
        "bool(1 ^ 2 == 0)": 1,
        "bool(4 | 1 == 0)": 1,
        "DBL_MANT_DIG": 53,
        "1e18 - 1 == 1e18": 1,
        "-3 % 2 == 1": 0,
        "-3 % 2 != 0": 1,
        "(2 - 4) % 7": -2,
    }
    body = "".join(f"std::cout << ({expression}) << ' ';" for expression in facts)
    assert printed(program(body, headers="cfloat climits iostream")) == list(map(str, facts.values()))


def test_the_root_is_exact_beside_every_kind_of_square():
    rng = random.Random(1)
    roots = [*range(1, 50), *(rng.randint(1, 2 ** rng.randint(20, 31)) for _ in range(2000)), math.isqrt(2**63 - 1)]
    golden = [5 * k * k for k in (433_494_437, 701_408_733, 10**9)]
    numbers = [root * root + step for root in roots for step in (-1, 0, 1)] + golden + [2**63 - 1]
    source = with_main("roots", "for (long long n; std::cin >> n;) std::cout << isqrt(n) << ' ';")
    assert printed(source, " ".join(map(str, numbers)), SANITIZED) == [str(math.isqrt(n)) for n in numbers]


def test_division_rounds_as_python_does():
    pairs = [(a, m) for a in (*range(-9, 10), -(2**63), 2**63 - 1) for m in (1, 2, 3, 7, 2**63 - 1)]
    body = "for (long long a, m; std::cin >> a >> m;) std::cout << floor_div(a, m) << ' ' << floor_mod(a, m) << ' ';"
    answers = printed(with_main("division", body), " ".join(f"{a} {m}" for a, m in pairs), SANITIZED)
    assert answers == [str(each) for a, m in pairs for each in divmod(a, m)]


def test_mex_agrees_with_the_library():
    rng = random.Random(1)
    lists = [[rng.choice([rng.randrange(size), 10**9]) for _ in range(size)] for size in range(200)]
    lists += [list(range(size)) for size in (1, 63, 64, 65, 1000)]
    body = """for (int size; std::cin >> size;) {
        std::vector<int> values(size);
        for (int& value : values) std::cin >> value;
        std::cout << mex(values) << ' ';
    }"""
    text = " ".join(str(each) for values in lists for each in [len(values), *values])
    assert printed(with_main("mex", body), text, SANITIZED) == [str(mex(values)) for values in lists]


@slow
def test_a_mex_in_a_bitmask_fails_from_64_on():
    body = "int heap; std::cin >> heap; auto mask = 0ULL; for (int g = 0; g < heap; g++) mask |= 1ULL << g; std::cout << mask;"
    executable = compiled(program(body), DEBUG)
    assert run([executable], "64").stderr == ""
    assert "shift exponent 64" in run([executable], "100").stderr


@slow
@pytest.mark.parametrize(
    ("body", "report"),
    [
        ("int seen[4] = {}; int* p = seen; return p[i];", "stack-buffer-overflow"),
        ("std::vector<int> seen(4); seen.reserve(9); return seen[i];", "out-of-bounds index"),
        ("return dive(i << 24);", "stack-overflow"),
    ],
    ids=["array", "vector", "stack"],
)
@on_linux
def test_the_page_s_flags_catch(body, report):
    dive = "int dive(int n) { return n ? dive(n - 1) + 1 : 0; }"
    source = program(f"int i; std::cin >> i; {body}", dive, "iostream vector")
    assert report in run(with_stack(8192, compiled(source, DEBUG)), "4").stderr


def with_stack(kilobytes, executable):
    return ["sh", "-c", f'ulimit -s {kilobytes} && exec "$0"', executable]


@on_linux
def test_a_million_calls_need_the_larger_stack_and_the_loop_does_not():
    recursive = compiled(
        program("std::cout << wins(1'000'000);", "bool wins(int n) { return n > 0 && !wins(n - 1); }"), UNOPTIMISED
    )
    (larger,) = re.findall(r"ulimit -s (\d+)", PAGE.body)
    assert run(with_stack(8192, recursive)).returncode == -11
    assert output_of(with_stack(larger, recursive)) == "0"
    output_of(with_stack(1024, compiled(shown("depth"))))


@slow
def test_what_a_map_of_a_million_positions_costs():
    counting = """
        long long comparisons = 0, bytes = 0;
        void* operator new(std::size_t size) { bytes += size; return std::malloc(size); }
        struct Less { bool operator()(int a, int b) const { comparisons++; return a < b; } };"""
    body = """
        const int count = 1'000'000;
        std::map<int, bool, Less> memo;
        for (int i = 0; i < count; i++) memo[i] = true;
        comparisons = 0;
        for (int i = 0; i < count; i++) if (!memo.count(i)) return 1;
        std::cout << comparisons / count << ' ' << bytes / count - sizeof(std::pair<int, bool>) << ' ';
        if (!memo[-1]) std::cout << memo.size() - count;"""
    comparisons, overhead, inserted = map(int, printed(program(body, counting, "cstdlib iostream map")))
    assert 18 <= comparisons <= 23
    assert overhead > 30
    assert inserted == 1


@slow
def test_zero_for_unknown_keeps_the_answer_and_takes_two_million_calls():
    source = with_main("memo", "std::cout << score(30) << ' '; std::cout << calls;")
    score, calls = map(int, printed(swapped(source, "entry.has_value()", "entry.value_or(0) != 0")))
    assert score == 0
    assert calls > 2_000_000


@on_linux
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("long long a", "long long a"),
        pytest.param("'\\n'", "std::endl", marks=slow),
        pytest.param("std::cin.tie(nullptr);", "", marks=slow),
    ],
    ids=["as shown", "endl", "tied"],
)
def test_how_many_writes_the_answers_take(right, wrong):
    count_writes = 'std::cout.flush(); std::cerr << std::ifstream("/proc/self/io").rdbuf();'
    source = "#include <fstream>\n" + swapped(shown("input"), right, wrong).removesuffix("}\n") + count_writes + "}"
    done = run([compiled(source, PLAIN)], "1 2\n3 3\n" * 50_000)
    assert done.stdout == "First\nSecond\n" * 50_000
    writes = int(re.search(r"syscw: (\d+)", done.stderr)[1])
    assert writes < 1000 if right == wrong else writes >= 100_000


@slow
@on_linux
def test_mixing_the_two_kinds_of_input_and_output_loses_the_order():
    body = """
        std::ios::sync_with_stdio(false);
        int a = 0, b = 0;
        std::cin >> a;
        if (std::scanf("%d", &b) != 1) b = -1;
        std::cout << a << ' ';
        std::printf("%d ", b);
        std::cout << "end ";"""
    words = printed(program(body, headers="cstdio iostream"), "1 2")
    assert sorted(words) == ["-1", "1", "end"]
    assert words != ["1", "-1", "end"]


@on_linux
def test_each_interactive_move_arrives_before_the_next_is_sent():
    command = [compiled(shown("interactive"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
        for taken in (1, 3, 2):
            print(taken, file=player.stdin, flush=True)
            assert select.select([player.stdout], [], [], 60)[0], "the move is still in its buffer"
            assert player.stdout.readline() == f"{4 - taken}\n"
        print(0, file=player.stdin, flush=True)
        assert player.wait(timeout=60) == 0


@slow
@on_linux
@pytest.mark.parametrize(("ending", "arrived"), [("std::endl", ["3"]), ("'\\n'", [])])
def test_a_move_that_is_not_flushed_is_still_in_the_buffer_at_the_next_read(ending, arrived):
    cut_off = swapped(shown("interactive"), "std::endl", ending).removesuffix("}\n") + "std::_Exit(0); }"
    assert printed("#include <cstdlib>\n" + cut_off, "1\n") == arrived


@on_linux
def test_the_header_is_gcc_s_own_and_no_program_of_the_site_uses_it():
    need_compiler()
    needed = output_of([*compiler(), "-M", "-x", "c++", "-"], "#include <bits/stdc++.h>\n").split()
    (header,) = (Path(word) for word in needed if word.endswith("/stdc++.h"))
    assert "GNU ISO C++ Library" in header.read_text("utf-8")
    for folder in ("examples", "problems"):
        assert not [path for path in (PACKAGE / folder).rglob("*.cpp") if "<bits/" in path.read_text("utf-8")]


@slow
def test_the_page_s_judge_command_finds_a_slip(tmp_path):
    body = 'int n, all = 0; std::cin >> n; for (int a; std::cin >> a;) all |= a; std::puts(all & 1 == 0 ? "second" : "first");'
    need_compiler()
    (tmp_path / JUDGE_COMMAND[-1]).write_text(program(body, headers="bits/stdc++.h"), "utf-8")
    done = python("-m", "solutions.cli", *JUDGE_COMMAND[1:-1], tmp_path / JUDGE_COMMAND[-1], "--json")
    assert done.returncode == 1
    assert '"WA"' in done.stdout
