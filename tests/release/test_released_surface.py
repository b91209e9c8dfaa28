"""A program or a link that was written against a release keeps working. Each JSON file here records one release."""

import json
from pathlib import Path

import pytest

from tests.release import surface

RECORDS = sorted(Path(__file__).parent.glob("*.json"))


@pytest.fixture(params=RECORDS, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text("utf-8"))


def lost(before, now):
    gone = [key for key in before if key not in now]
    return gone + [f"{key}: {item}" for key in before if key in now for item in before[key] if item not in now[key]]


def accepts_the_same_calls(before, now):
    def positional(names):
        return [name.removesuffix("=...") for name in names if not name.startswith("*")]

    optional = {name.lstrip("*").removesuffix("=..."): name.endswith("=...") for name in now}
    was_optional = {name.lstrip("*").removesuffix("=..."): name.endswith("=...") for name in before}
    return (
        positional(now)[: len(positional(before))] == positional(before)
        and was_optional.keys() <= optional.keys()
        and all(is_optional or was_optional.get(name) is False for name, is_optional in optional.items())
    )


@pytest.mark.parametrize(
    ("now", "accepts"),
    [
        (["a", "b=...", "*c=..."], True),
        (["a=...", "b=...", "c=...", "*d=..."], True),
        (["a", "b", "*c=..."], False),
        (["a", "x=...", "b=...", "*c=..."], False),
        (["a", "b=..."], False),
        (["a", "b=...", "*c=...", "*d"], False),
    ],
)
def test_a_changed_signature_is_noticed(now, accepts):
    assert accepts_the_same_calls(["a", "b=...", "*c=..."], now) == accepts


def test_pages_keep_their_addresses_and_anchors(released, site):
    assert lost(released["addresses"], surface.addresses(site)) == []


def test_the_library_keeps_its_names_and_arguments(released):
    now = surface.exports()
    assert released["exports"].keys() - now.keys() == set()
    assert [name for name, before in released["exports"].items() if not accepts_the_same_calls(before, now[name])] == []


def test_what_the_pages_imported_can_still_be_imported(released):
    for module, names in released["imports"].items():
        exec(f"from {module} import {', '.join(names)}", {})


def test_commands_keep_their_flags(released):
    assert lost(released["commands"], surface.commands()) == []


def test_commands_keep_their_json_keys(released):
    assert lost(released["json"], surface.json_keys()) == []


@pytest.mark.sweep
def test_the_benchmark_keeps_its_json_keys(released):
    assert lost(released["bench"], {"keys": surface.bench_keys()}) == []
