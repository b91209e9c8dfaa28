"""Programs as contestants really write them get the verdict that their judge gives."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from solutions.judge.core import BRIEF
from solutions.judge.languages import cpp, python
from solutions.judge.languages.others import java_classes
from solutions.judge.languages.recipe import reply_to
from solutions.judge.runs import MEGABYTE, CompileError, JudgeError, Limits, Run
from solutions.judge.terminal.judge import TerminalJudge, interpreter_of
from solutions.judge.terminal.process import Command
from solutions.judge.terminal.sources import built
from solutions.judge.wording import report
from solutions.problems import load
from tests.cpp import need_compiler
from tests.support import need

LIMITS = Limits(60, MEGABYTE)


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def output(path, text=""):
    with built(path) as program:
        run = program(text, LIMITS)
    assert not run.fault, run
    return run.stdout.decode().strip()


def test_cpp_has_the_dialect_the_macros_and_the_stack_of_a_judge(saved):
    need_compiler()
    source = """
    #include <atcoder/all>
    #include <cstdio>
    #include <cstdlib>
    using namespace atcoder;
    using mint = modint998244353;
    int depth(int n) { volatile int keep[20] = {n}; return n ? depth(n - 1) + (keep[0] > 0) : 0; }
    int main() { typeof(1) n = 1000000; printf("%d %d %d", ONLINE_JUDGE + ATCODER, __cplusplus > 201703L, depth(n)); }
    """
    assert output(saved("a.cpp", source)) == "2 1 1000000"


def test_the_reader_s_atcoder_library_is_used_and_its_absence_is_explained(saved):
    need_compiler()
    path = saved("abc/a.cpp", '#include <atcoder/dsu>\n#include <cstdio>\nint main() { printf("%d", atcoder::mark); }')
    with pytest.raises(CompileError) as raised:
        output(path)
    assert "CPLUS_INCLUDE_PATH" in raised.value.advice
    saved("ac-library/atcoder/all", "")
    saved("ac-library/atcoder/dsu", "namespace atcoder { int mark = 7; }")
    assert output(path) == "7"


def test_a_long_compile_error_keeps_its_first_lines_and_gets_no_advice(saved):
    need_compiler()
    with pytest.raises(CompileError) as raised:
        output(saved("a.cpp", "".join(f"int x{n} = {'y' * 900}{n};\n" for n in range(19))))
    assert "a.cpp:1:" in str(raised.value)
    assert not raised.value.advice


@pytest.mark.sweep
def test_bits_stdcpp_works_with_the_library_that_apple_ships(saved, monkeypatch):
    flags = ["-stdlib=libc++", "-include", "vector", "-E", "-x", "c++", "-"]
    need(reply_to("clang++", *flags), "clang++ with libc++ was not found")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")
    source = """#include <bits/stdc++.h>
    using namespace std;
    int main() { map<int, bitset<3>> m; m[1] = 5; cout << m[1] << std::__gcd(12LL, 18LL) << __gcd(0, 7) << __lg(1024); }"""
    assert output(saved("a.cpp", source)) == "1016710"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"C:\mingw64\bin\g++.exe", [r"C:\mingw64\bin\g++.exe"]),
        (r'"C:\Program Files\g++.exe" -IC:\acl', [r"C:\Program Files\g++.exe", r"-IC:\acl"]),
        ("g++-14 -DA='b c'", ["g++-14", "-DA=b c"]),
    ],
)
def test_cxx_keeps_its_backslashes(text, words):
    assert cpp.split_command(text) == words


@pytest.mark.parametrize(("platform", "flags"), [("darwin", ["-Wl,-stack_size,0x20000000"]), ("linux", [])])
def test_the_stack_is_set_at_link_time_where_it_must_be(platform, flags):
    assert cpp.stack_flags(platform) == flags


@pytest.mark.parametrize(
    ("source", "status", "printed"),
    [
        ("from functools import cache\nsys.setrecursionlimit(10**6)\n@cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(1000))", 0, "1000"),
        ("if __name__ == '__main__': print(len(sys.argv)); exit()", 0, "1"),
        ("sys.exit(3)", 3, ""),
        ("import threading; threading.Thread(target=print, args=[input()]).start()", 0, "5"),
        ("1 / 0", 1, ""),
    ],
)  # fmt: skip
def test_python_behaves_the_same_in_the_large_stack_of_other_systems(saved, source, status, printed):
    path = saved("a.py", f"import sys\n{source}")
    done = subprocess.run([sys.executable, *python.launcher("win32"), path], input="5", capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (status, printed)
    assert "deep_stack" not in done.stderr


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="Later versions cap recursion through C whatever the stack")
@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_python_recurses_deeply_through_a_cache(saved, platform):
    source = "import sys, functools\nsys.setrecursionlimit(10**6)\nf = functools.cache(lambda n: n and f(n - 1) + 1)\n"
    command = [sys.executable, *python.launcher(platform), str(saved("a.py", source + "print(f(10**5))"))]
    start = Command(command)("", LIMITS).stdout if platform == "linux" else subprocess.check_output(command)
    assert start.strip() == b"100000"


def test_imports_are_found_however_they_are_written():
    source = "import sys, numpy as np; import a.b\nfrom c.d import e\ntry: import f\n  from . import g\n# import h"
    assert python.packages(source) == {"numpy", "a", "c", "f"}


def test_a_package_is_looked_for_in_the_reader_s_own_python(saved, tmp_path, monkeypatch):
    path = saved("a.py", "import only_theirs\nprint(only_theirs.ANSWER)")
    shown = report(load("harlequin"), TerminalJudge(load("harlequin")).judge([str(path)], BRIEF))
    assert (shown.verdict, [label for label, _ in shown.blocks]) == ("RE", ["Standard error"])
    assert "--python" in shown.sentences[0]

    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "theirs"], check=True)
    (next((tmp_path / "theirs").rglob("site-packages")) / "only_theirs.py").write_text("ANSWER = 42")
    scripts = tmp_path / "theirs" / ("Scripts" if sys.platform == "win32" else "bin")
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}{scripts}")
    assert output(path) == "42"


def test_a_time_out_with_numba_names_that_cause(saved):
    with built(saved("a.py", "from numba import njit")) as program:
        assert "numba compiles" in program.recipe.explain_run(Run(b"", fault="TLE")).note


@pytest.mark.parametrize(
    ("source", "names"),
    [
        ("class Main { public static void main(String[] a) {} }", ("Main", "Main")),
        ("// public class Old\npublic final class D { static class In {} public static void main(String[] a) {} }", ("D", "D")),
        ("package a.b; class In { char c = '{'; } class Go { static void main(String[] a) {} }", ("Main", "a.b.Go")),
    ],
)  # fmt: skip
def test_java_may_name_its_class_anything(source, names):
    assert java_classes(source) == names


HARLEQUIN = {
    "rustc": ("a.rs", 'use std::io::Read;\nfn main() { let mut text = String::new(); std::io::stdin().read_to_string(&mut text).unwrap(); let mut odd = 0; for word in text.split_whitespace().skip(1) { odd OP word.parse::<u32>().unwrap() & 1; } println!("{}", if odd > 0 { "first" } else { "second" }); }'),
    "javac": ("a b.java", 'import java.io.*;\npublic class Apples { public static void main(String[] a) throws IOException { var in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in))); in.nextToken(); int odd = 0; while (in.nextToken() != StreamTokenizer.TT_EOF) odd OP (int) in.nval & 1; System.out.println(odd > 0 ? "first" : "second"); } }'),
    "mcs": ("a.cs", 'using System;\nclass P { static void Main() { int odd = 0; for (int n = int.Parse(Console.ReadLine()); n > 0; n--) odd OP int.Parse(Console.ReadLine()) & 1; Console.WriteLine(odd > 0 ? "first" : "second"); } }'),
    "go": ("a_test.go", 'package main\nimport ("bufio"; "fmt"; "os")\nfunc main() { in := bufio.NewReader(os.Stdin); var n, a, odd int; fmt.Fscan(in, &n); for ; n > 0; n-- { fmt.Fscan(in, &a); odd OP a & 1 }; fmt.Println([]string{"second", "first"}[odd]) }'),
}  # fmt: skip


@pytest.mark.sweep
@pytest.mark.parametrize(("operator", "expected"), [("|=", "AC"), ("^=", "WA"), ("@", "CE")])
@pytest.mark.parametrize("tool", HARLEQUIN)
def test_other_languages_are_compiled_and_run(saved, tool, operator, expected):
    need(shutil.which(tool), f"{tool} was not found")
    name, source = HARLEQUIN[tool]
    path = saved(name, source.replace("OP", operator))
    result = TerminalJudge(load("harlequin")).judge([str(path)], replace(BRIEF, largest_runs=1))
    assert result.verdict == expected, report(load("harlequin"), result)
    assert expected != "CE" or name in result.compiler_message


@pytest.mark.parametrize(("name", "tool"), [("a.rs", "rustc"), ("a.java", "javac"), ("a.cs", "mcs"), ("a.go", "go")])
def test_a_missing_compiler_is_named_and_is_no_verdict(saved, monkeypatch, name, tool):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(JudgeError, match=f"{tool} on PATH"):
        output(saved(name, ""))


def test_a_command_is_held_to_the_solution_in_its_own_kind_of_language(saved):
    script, binary, java, pypy = (
        str(saved(*each)) for each in [("s", "#!/bin/sh"), ("a.out", "ELF"), ("java", ""), ("pypy3.10", "")]
    )
    held_to = [interpreter_of(Command(words)) for words in ([script], [binary], [java, "Main"], [pypy, "a.py"])]
    assert held_to == [sys.executable, None, None, pypy]
