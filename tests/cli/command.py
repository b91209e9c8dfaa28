import json

from typer.testing import CliRunner

from solutions.cli import app


def sente(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def verdict(*words, command="judge"):
    done = sente(command, "--json", *words)
    assert done.exit_code != 2, done.stderr
    found = json.loads(done.stdout)
    assert done.exit_code == (found["verdict"] != "AC")
    return found
