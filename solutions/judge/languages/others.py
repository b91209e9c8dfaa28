"""Rust, Java, C# and Go, each with the optimisation and the stack that judges give it."""

import re
import shutil
import sys
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.languages.recipe import Recipe, Workplace, find_tool, reply_to
from solutions.judge.runs import MEGABYTE, STACK

JAVA_COMMENT_OR_STRING = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
DOTNET_PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
<OutputType>Exe</OutputType><TargetFramework>net{version}.0</TargetFramework><UseAppHost>false</UseAppHost>
<ImplicitUsings>enable</ImplicitUsings><AllowUnsafeBlocks>true</AllowUnsafeBlocks><NuGetAudit>false</NuGetAudit>
<InvariantGlobalization>true</InvariantGlobalization><DefineConstants>ONLINE_JUDGE;ATCODER</DefineConstants>
</PropertyGroup></Project>"""


def advice_if(sign: str, message: str, build: str) -> str:
    advice = tr(
        f"The file is compiled alone, with no packages. If it needs some, build it ({build}) and give the result after --.",
        f"このファイルは外部パッケージなしで単独でコンパイルされます。必要な場合は自分でビルドし（{build}）、できたプログラムを -- の後に指定してください。",
    )
    return advice if re.search(sign, message) else ""


def rust(place: Workplace) -> Recipe:
    linker = {"darwin": f"-Wl,-stack_size,{STACK:#x}", "win32": f"/STACK:{STACK}"}.get(sys.platform)
    rustc = find_tool("rustc")
    if "windows-gnu" in (reply_to(rustc, "-vV") or ""):
        linker = f"-Wl,--stack,{STACK}"
    stack = ["-C", f"link-arg={linker}"] if linker else []
    return Recipe(
        [rustc, "--edition=2021", "-O", "-Awarnings", *stack, "-o", place.executable, str(place.source)],
        [place.executable],
        lambda message: advice_if(r"E043[23]|E0463", message, "cargo build --release"),
    )


def java_classes(source: str) -> tuple[str, str]:
    """The name that javac demands of the file, and the full name of the class that has `main`."""
    code = JAVA_COMMENT_OR_STRING.sub(" ", source)
    depth, current, public, main = 0, "Main", None, None
    for token in re.finditer(
        r"[{}]|(public\s+(?:\w+\s+)*?)?\b(?:class|enum|record|interface)\s+(\w+)|void\s+main\b", code
    ):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if token[2] and depth == 0:
            current = token[2]
            public = current if token[1] else public
        elif token[0].startswith("void") and depth <= 1 and (not main or current == public):
            main = current
    package = re.search(r"^\s*package\s+([\w.]+)", code, re.MULTILINE)
    return public or "Main", (f"{package[1]}." if package else "") + (main or "Main")


def java(place: Workplace) -> Recipe:
    javac, folder = find_tool("javac"), place.source.parent
    name, main = java_classes(place.text)
    renamed = folder / "source" / f"{name}.java"
    renamed.parent.mkdir()
    shutil.copy(place.source, renamed)
    # The java on PATH may be older than the compiler.
    runtime = shutil.which("java", path=Path(javac).resolve().parent) or find_tool("java")
    options = [f"-Xss{STACK // MEGABYTE}m", "-Xmx900m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
    return Recipe(
        [javac, "-encoding", "UTF-8", "-d", str(folder), str(renamed)],
        [runtime, *options, "-cp", str(folder), main],
    )


def csharp(place: Workplace) -> Recipe:
    dotnet, folder = shutil.which("dotnet"), place.source.parent
    # Without the SDK, dotnet only runs programs, and has no version to give.
    if dotnet and (version := reply_to(dotnet, "--version")):
        (folder / "main.csproj").write_text(DOTNET_PROJECT.format(version=version.partition(".")[0]), encoding="utf-8")
        quiet = ["--nologo", "--disable-build-servers", "-v:q", "-clp:ErrorsOnly;NoSummary", "--source", str(folder)]
        return Recipe([dotnet, "build", "-c", "Release", "-o", "out", *quiet], [dotnet, str(folder / "out/main.dll")])
    if not shutil.which("mcs"):
        find_tool("dotnet (SDK)", "mcs")
    options = ["-optimize+", "-unsafe", "-define:ONLINE_JUDGE;ATCODER", "-r:System.Numerics", "-codepage:utf8"]
    return Recipe(
        [find_tool("mcs"), *options, f"-out:{place.executable}", str(place.source)],
        [find_tool("mono"), place.executable],
    )


def go(place: Workplace) -> Recipe:
    return Recipe(
        [find_tool("go"), "build", "-o", place.executable, str(place.source)],
        [place.executable],
        lambda message: advice_if("no required module", message, "go build"),
    )
