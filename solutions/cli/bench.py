"""`sente bench`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from solutions.cli._common import fail


def bench(
    names: Annotated[list[str] | None, typer.Argument(help="Run only benchmarks whose key contains one.")] = None,
    outdated: Annotated[bool, typer.Option("--outdated", help="Skip those whose stored figures are current.")] = False,
    save: Annotated[bool, typer.Option(help="Store the figures for the pages (in a checkout only).")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Time the solutions and the library, each beside a floor or a peer."""
    from solutions.bench.model import MissingTool
    from solutions.bench.store import all_benchmarks, is_current, record
    from solutions.problems.model.spec import SpecError
    from solutions.site.paths import IS_INSTALLED

    try:
        benchmarks = all_benchmarks()
    except SpecError as error:
        fail(str(error))
    for name in names or []:
        if not any(name in benchmark.key for benchmark in benchmarks):
            raise typer.BadParameter(f"{name!r} is in none of: {', '.join(benchmark.key for benchmark in benchmarks)}")
    results = {}
    for benchmark in benchmarks:
        if not any(name in benchmark.key for name in names or [""]) or (outdated and is_current(benchmark)):
            continue
        try:
            rows = benchmark.measure()
        except MissingTool as error:
            typer.echo(f"{benchmark.key}: not measured: {error}", err=True)
            continue
        if save and not IS_INSTALLED:
            record(benchmark, rows)
        results[benchmark.key] = [asdict(row) | {"ratio": row.ratio} for row in rows]
        for row in [] if as_json else rows:
            beside = f"{row.ratio:.2f} × {row.peer}" if row.ratio is not None else f"{row.peer} not measured"
            memory = f", {row.megabytes:.0f} MB" if row.megabytes else ""
            missed = " (misses its target)" if row.misses_target else ""
            label = " ".join(filter(None, [benchmark.key, str(row.work), row.series]))
            typer.echo(f"{label}: {row.value:.4g} {row.unit}{memory}, {beside}{missed}")
    if as_json:
        typer.echo(json.dumps(results, ensure_ascii=False))


def register(app: typer.Typer) -> None:
    app.command()(bench)
