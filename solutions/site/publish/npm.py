"""Fetch the npm packages that the site is made with, where `make` has not installed them."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from solutions.games.language import tr
from solutions.site.paths import PROJECT, node_modules

OLDEST_NODE = 20
INSTALL = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]


class NpmError(Exception):
    """The message says what to install or change."""


def require_node() -> None:
    """Needed on every build, since KaTeX runs under it."""
    node = shutil.which("node")
    check = f"process.exit(+(parseInt(process.versions.node) < {OLDEST_NODE}))"
    if not node or subprocess.run([node, "-e", check], capture_output=True).returncode:
        raise NpmError(
            tr(
                f"Install Node.js {OLDEST_NODE} or newer: building the site needs it.",
                f"サイトのビルドには Node.js {OLDEST_NODE} 以降が必要です。インストールしてください。",
            )
        )


def fetch_packages() -> None:
    """The folder appears whole or not at all, so an interrupted download is simply made again."""
    npm, target = shutil.which("npm"), node_modules()
    if not npm:
        raise NpmError(
            tr("Install npm, which comes with Node.js.", "Node.js に付属の npm をインストールしてください。")
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as draft:
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(PROJECT / name, Path(draft, name))
        done = subprocess.run([npm, *INSTALL], cwd=draft, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            advice = tr(
                "npm could not fetch the site's packages. Check your connection and try again.",
                "npm でパッケージを取得できませんでした。接続を確認して、もう一度お試しください。",
            )
            raise NpmError(f"{done.stderr.strip()}\n{advice}")
        try:
            Path(draft, target.name).rename(target)
        except OSError:
            if not target.is_dir():  # Otherwise another build got there first.
                raise
