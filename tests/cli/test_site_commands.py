"""What `serve` and `build` do around MkDocs. `make wheel-check` runs them whole, from an installed wheel."""

import socket
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from solutions.cli import app
from solutions.cli import site as commands
from solutions.site import paths
from solutions.site.publish import npm
from solutions.site.publish.destination import MANIFEST, files_in, listed_in, write_manifest


def sente(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def put(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


def tree(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


@pytest.fixture
def pages(monkeypatch, tmp_path):
    """The files that a stand-in for MkDocs will build. With none, it fails."""
    names = ["index.html"]

    def mkdocs(*arguments):
        folder = arguments[-1]
        if not names:
            raise typer.Exit(1)
        put(Path(folder), *names)
        write_manifest(Path(folder))

    monkeypatch.setattr(commands, "_mkdocs", mkdocs)
    monkeypatch.chdir(tmp_path)
    return names


def test_a_real_build_lists_its_files(site):
    assert listed_in(site) == set(files_in(site)) > {"index.html", "ja/index.html", "assets/python/core.zip"}


def test_a_second_build_replaces_the_first_and_keeps_what_was_added(pages, tmp_path):
    folder = tmp_path / "my サイト"
    put(folder, ".git/HEAD")
    pages += ["old/deep/index.html", "kept/index.html"]
    assert sente("build", "--site-dir", folder.name).exit_code == 0
    put(folder, "CNAME", "kept/notes.txt")
    pages[1:] = ["new.html"]
    assert sente("build", "--site-dir", folder.name).exit_code == 0
    assert tree(folder) == [".git", ".git/HEAD", MANIFEST, "CNAME", "index.html", "kept", "kept/notes.txt", "new.html"]


def test_a_failed_build_leaves_the_earlier_site(pages, tmp_path):
    sente("build")
    pages.clear()
    assert sente("build").exit_code == 1
    assert tree(tmp_path / "site") == [MANIFEST, "index.html"]


def test_a_manifest_cannot_reach_outside_its_folder(pages, tmp_path):
    put(tmp_path, "mine.txt", f"site/{MANIFEST}")
    (tmp_path / "site" / MANIFEST).write_text(f"../mine.txt\n{tmp_path / 'mine.txt'}\n")
    assert sente("build").exit_code == 0
    assert (tmp_path / "mine.txt").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-d", "blog"], "holds no site built by Sente"),
        (["-d", "."], "holds no site built by Sente"),
        (["-d", "blog/index.html"], "Not a directory"),
        (["-d", "blog/index.html/site"], "Not a directory"),
        (["-d", paths.DOCS / "out"], "inside Sente's own files"),
        (["--site-url", "example.org"], "Give --site-url in full"),
    ],
)
def test_a_wrong_destination_is_refused_before_the_build(pages, tmp_path, options, message):
    put(tmp_path, "blog/index.html")
    pages.clear()
    done = sente("build", *options)
    assert (done.exit_code, tree(tmp_path)) == (2, ["blog", "blog/index.html"])
    assert message in done.stderr


@pytest.mark.parametrize(("language", "message"), [("en", "Port {} is already in use"), ("ja", "ポート {} は使用中")])
def test_a_busy_port(monkeypatch, language, message):
    monkeypatch.setenv("SENTE_LANG", language)
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        done = sente("serve", "--port", port)
    assert done.exit_code == 2
    assert message.format(port) in done.stderr


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "Install Node.js 20"),
        ({"node": "exit 1"}, "Install Node.js 20"),
        ({"node": ""}, "Install npm"),
        ({"node": "", "npm": "/bin/mkdir node_modules; echo no network >&2; exit 1"}, "no network\nnpm could not"),
    ],
)
def test_missing_tools_are_named_and_leave_no_half_download(monkeypatch, tmp_path, programs, message):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for module in (paths, npm):
        monkeypatch.setattr(module, "node_modules", lambda: tmp_path / "cache" / "node_modules")
    done = sente("build", "-d", tmp_path / "site")
    assert done.exit_code == 2
    assert message in done.stderr
    assert tree(tmp_path / "cache") == []
