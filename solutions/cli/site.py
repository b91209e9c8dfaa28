"""`sente serve` and `sente build`: the whole site, from a checkout or an installed wheel."""

import errno
import os
import socket
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Annotated
from urllib.parse import urlsplit

import typer

from solutions.cli._common import fail
from solutions.games.language import tr


def register(app: typer.Typer) -> None:
    app.command()(serve)
    app.command()(build)


def serve(
    port: Annotated[int, typer.Option("--port", "-p", min=1, max=65535, help="The port to listen on.")] = 8000,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The IPv4 address to listen on.")] = "127.0.0.1",
) -> None:
    """Build the site and serve it on this machine. Needs Node.js 20 or newer."""
    from solutions.site.paths import IS_INSTALLED

    _require_free_port(host, port)
    _mkdocs("serve", "--dev-addr", f"{host}:{port}", "--no-livereload" if IS_INSTALLED else "--livereload")


def build(
    site_dir: Annotated[
        Path, typer.Option("--site-dir", "-d", metavar="DIR", help="A new or empty folder, or an earlier build.")
    ] = Path("site"),
    site_url: Annotated[
        str | None, typer.Option(metavar="URL", envvar="SITE_URL", help="Where the site will be published.")
    ] = None,
) -> None:
    """Build the site into a folder, for any static host. Needs Node.js 20 or newer."""
    from solutions.site.publish.destination import replace_site

    if site_url:
        if not site_url.startswith(("http://", "https://")) or not urlsplit(site_url).netloc:
            example = "https://example.org/sente/"
            fail(tr(f"Give --site-url in full, like {example}", f"--site-url は {example} の形で指定してください。"))
        os.environ["SITE_URL"] = site_url
    folder = Path(os.path.expanduser(site_dir)).resolve()
    try:
        _require_own_folder(folder)
        # Built aside, so that a failure leaves the earlier site as it was.
        with TemporaryDirectory(prefix="sente-") as built:
            _mkdocs("build", "--strict", "--site-dir", built)
            folder.mkdir(parents=True, exist_ok=True)
            _require_own_folder(folder)
            replace_site(folder, Path(built))
    except OSError as error:
        fail(tr(f"Cannot write {folder}: {error.strerror}.", f"{folder} に書き込めません: {error.strerror}"))
    typer.echo(tr(f"The site is in {folder}", f"サイトを {folder} に書き出しました。"))


def _require_free_port(host: str, port: int) -> None:
    """MkDocs would find out only after the build, and then with a traceback."""
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = f"sente serve --port {port % 65535 + 1}"
            fail(
                tr(
                    f"Port {port} is already in use. Stop the program that holds it, or choose another: {other}",
                    f"ポート {port} は使用中です。使っているプログラムを止めるか、別のポートを指定してください: {other}",
                )
            )
        fail(tr(f"Cannot listen on {host}:{port}: {error}", f"{host}:{port} で待ち受けできません: {error}"))


def _require_own_folder(folder: Path) -> None:
    from solutions.site.paths import DOCS, PACKAGE
    from solutions.site.publish.destination import is_foreign

    if folder.is_relative_to(PACKAGE) or folder.is_relative_to(DOCS):
        fail(
            tr(
                f"{folder} is inside Sente's own files. Choose another folder.",
                f"{folder} は Sente 自身のファイルの中にあります。別のフォルダを指定してください。",
            )
        )
    if folder.exists() and is_foreign(folder):
        fail(
            tr(
                f"{folder} is not empty and holds no site built by Sente, so it was left alone. Choose a new or empty folder.",
                f"{folder} は空ではなく、Sente がビルドしたサイトでもないため、何も変更していません。"
                "新しいフォルダか空のフォルダを指定してください。",
            )
        )
    TemporaryFile(dir=next(filter(Path.exists, (folder, *folder.parents)))).close()  # Fail before the long build.


def _require_tools() -> None:
    from solutions.site.paths import cache_folder, node_modules
    from solutions.site.publish.npm import NpmError, fetch_packages, require_node

    cache = cache_folder()
    try:
        require_node()
        cache.mkdir(parents=True, exist_ok=True)
        if not node_modules().is_dir():
            notice = tr(
                f"Fetching npm packages into {cache} (once)", f"npm のパッケージを {cache} に取得します（初回のみ）"
            )
            typer.echo(notice, err=True)
            fetch_packages()
    except NpmError as error:
        fail(str(error))
    except OSError as error:
        fail(
            tr(
                f"Cannot write the cache {cache}: {error.strerror}. Set SENTE_CACHE to another folder.",
                f"キャッシュ {cache} に書き込めません: {error.strerror}。SENTE_CACHE で別のフォルダを指定してください。",
            )
        )


def _mkdocs(*arguments: str) -> None:
    from solutions.site.paths import PROJECT, cache_folder

    _require_tools()
    os.environ.update(NO_MKDOCS_2_WARNING="1", SENTE_CACHE=str(cache_folder()))
    from mkdocs.__main__ import cli

    # Not in the reader's folder, whose own `solutions` or `random.py` a notebook's kernel would import.
    with chdir(PROJECT):
        try:
            cli.main(list(arguments), prog_name="mkdocs")
        except SystemExit as leaving:
            if leaving.code:
                raise
