"""`sente list`, `show` and `samples`: the problems, without a browser and without spoilers."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from solutions.cli._common import Json, Slug, fail, find_problem, print_json
from solutions.games.language import tr

if TYPE_CHECKING:
    from solutions.problems import Problem


def register(app: typer.Typer) -> None:
    app.command("list")(list_problems)
    app.command()(show)
    app.command()(samples)


def list_problems(
    techniques: Annotated[bool, typer.Option("--techniques", help="Also show techniques, which are hints.")] = False,
    as_json: Json = False,
) -> None:
    """List the problems, easiest first."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from solutions.problems import slugs

    problems = sorted(map(find_problem, slugs()), key=lambda problem: problem.spec.level)
    if as_json:
        print_json([_summary(p) | ({"techniques": p.spec.techniques} if techniques else {}) for p in problems])
        return
    headings = [tr("Level", "レベル"), tr("Title", "問題名"), tr("Source", "出典")]
    headings += [tr("Techniques", "手法")] if techniques else []
    table = Table(
        Column(tr("Slug", "スラッグ"), no_wrap=True), *(Column(h, overflow="fold") for h in headings), box=None
    )
    for problem in problems:
        spec = problem.spec
        source = f"{spec.source.judge} {spec.source.id}" if spec.source else ""
        cells = [problem.slug, str(spec.level), str(spec.title), source, ", ".join(spec.techniques)]
        table.add_row(*map(Text, cells[: len(table.columns)]))
    Console().print(table)


def show(slug: Slug, as_json: Json = False) -> None:
    """Print a problem's statement, constraints and examples."""
    from solutions.cli._statement import plain_math, statement

    problem = find_problem(slug)
    spec = problem.spec
    details: dict[str, Any] = {
        "time_limit": spec.seconds,
        "statement": statement(problem),
        "input": spec.input,
        "output": plain_math(str(spec.output)),
        "constraints": [*map(str, spec.constraints), *(plain_math(str(text)) for text in spec.conditions.values())],
        "examples": list(map(asdict, spec.examples)),
    }
    if as_json:
        print_json(_summary(problem) | details)
        return
    typer.secho(str(spec.title), bold=True)
    typer.echo(tr(f"Level {spec.level}, {spec.seconds:g} s", f"レベル {spec.level}、制限時間 {spec.seconds:g} 秒"))
    if spec.source:
        typer.echo(spec.source.url)
    sections = [
        (tr("Statement", "問題文"), details["statement"]),
        (tr("Input", "入力"), spec.input),
        (tr("Output", "出力"), details["output"]),
        (tr("Constraints", "制約"), "\n".join(details["constraints"])),
    ]
    for number, example in enumerate(spec.examples, 1):
        if problem.interactor:
            game = problem.example_game(example).transcript()
            sections.append((tr(f"Example game {number}", f"やり取りの例 {number}"), game))
            continue
        sections.append((tr(f"Example input {number}", f"入力例 {number}"), example.input))
        sections.append((tr(f"Example output {number}", f"出力例 {number}"), example.output))
    for heading, text in sections:
        if text:
            typer.secho(f"\n{heading}", bold=True)
            typer.echo(text.rstrip())


def samples(
    slug: Slug,
    folder: Annotated[Path, typer.Option("--directory", "-d", metavar="DIR", help="Where to write.")] = Path("test"),
    force: Annotated[bool, typer.Option("--force", help="Replace sample files that are already there.")] = False,
    as_json: Json = False,
) -> None:
    """Write the examples as test/sample-N.in and .out, as online-judge-tools expects."""
    problem = find_problem(slug)
    if problem.interactor:
        fail(
            tr(
                f"{slug} is interactive, so it has no sample files.",
                f"{slug} はインタラクティブな問題なので、サンプルのファイルはありません。",
            )
        )
    files = {
        folder / f"sample-{number}.{suffix}": text.encode()
        for number, example in enumerate(problem.spec.examples, 1)
        for suffix, text in (("in", example.input), ("out", example.output))
    }
    try:
        for path, content in files.items():
            if not force and path.exists() and path.read_bytes() != content:
                fail(
                    tr(
                        f"{path} holds something else, so nothing was written. Add --force to replace it.",
                        f"{path} には別の内容があるため、何も書き込みませんでした。--force で上書きできます。",
                    )
                )
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    except OSError as error:
        where, reason = error.filename or folder, error.strerror
        fail(tr(f"Cannot write {where}: {reason}.", f"{where} に書き込めません: {reason}"))
    if as_json:
        print_json(list(map(str, files)))
    else:
        typer.echo("\n".join(map(str, files)))


def _summary(problem: "Problem") -> dict[str, Any]:
    spec = problem.spec
    source = spec.source and {"judge": spec.source.judge, "id": spec.source.id, "url": spec.source.url}
    return {"slug": problem.slug, "title": str(spec.title), "level": spec.level, "source": source}
