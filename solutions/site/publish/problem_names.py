"""What contestants call a judge's problem, worked out from its ID and address and from the `names` of its source."""

import re
from typing import NamedTuple

from solutions.problems.model.spec import Source

OTHER_NAMES_OF_JUDGES = {"Codeforces": ("CF", "こどふぉ"), "POJ": ("PKU",), "Luogu": ("洛谷",), "yukicoder": ("yuki",)}
ATCODER_SERIES = {"abc": "Beginner Contest", "arc": "Regular Contest", "agc": "Grand Contest"}
# These ARCs were held together with an ABC, and their tasks were lettered from C.
ARCS_FROM_C = range(58, 104)
ABCS_WITH_EX = range(233, 319)


class Name(NamedTuple):
    contest: str
    """Empty where a judge numbers its problems without contests."""
    label: str


def stated(name: str) -> list[Name]:
    contest, _, label = name.rpartition(" ")
    if match := re.fullmatch(r"(A[BRG]C) ?(\d+)", contest):
        return in_series(match[1].lower(), match[2], label)
    return [Name(contest, label)]


def in_series(series: str, number: str, label: str) -> list[Name]:
    return [Name(f"{series.upper()}{number}", label), Name(f"{ATCODER_SERIES[series]} {number}", label)]


def atcoder_labels(series: str, number: int, suffix: str) -> list[str]:
    """The earliest contests numbered their IDs, as in arc013_3."""
    index = int(suffix) - 1 if suffix.isdigit() else ord(suffix) - ord("a")
    letter = chr(ord("A") + index + (2 if series == "arc" and number in ARCS_FROM_C else 0))
    return ["Ex", "H"] if series == "abc" and number in ABCS_WITH_EX and letter == "H" else [letter]


def atcoder_names(source: Source, given: list[Name]) -> list[Name]:
    suffix = source.id.rpartition("_")[2]
    if match := re.fullmatch(r"(a[brg]c)(\d+)_[a-z1-9]", source.id):
        labels = atcoder_labels(match[1], int(match[2]), suffix)
        contests = [f"{match[1].upper()}{match[2]}", *map(str.upper, re.findall(r"/contests/(abc\d+)/", source.url))]
        return [name for contest in contests for label in labels for name in stated(f"{contest} {label}")]
    label = given[0].label if given else suffix.upper() if len(suffix) == 1 else ""
    return [Name(contest, label) for contest in re.findall(r"/contests/([\w-]+)/", source.url)]


def names_of(source: Source) -> list[Name]:
    """The most usual name first."""
    given = [name for text in source.names for name in stated(text)]
    if source.judge == "AtCoder":
        names = [*given, *atcoder_names(source, given)]
    elif source.judge == "Codeforces" and (match := re.fullmatch(r"(\d+)([A-Z]\d?)", source.id)):
        names = [Name(match[1], match[2]), *given]
    else:
        names = [Name("", source.id), Name("", re.sub(r"^P(?=\d)", "", source.id)), *given]
    return list(dict.fromkeys(names))


def usual_name(source: Source) -> str:
    """Like "AtCoder ABC209 E" or "Codeforces 1451D"."""
    names = names_of(source) if source.judge == "AtCoder" else []
    return f"{source.judge} {' '.join(names[0]).strip() if names and names[0].label else source.id}"


def identity(source: Source) -> dict[str, object]:
    """A problem's entry in the search index, as `search/names.js` reads it."""
    names = names_of(source)
    judges = (source.judge, *OTHER_NAMES_OF_JUDGES.get(source.judge, ()))
    return {
        "id": source.id,
        "url": source.url,
        "called": " ".join(names[0]).strip() if source.judge == "AtCoder" and names else "",
        "names": [[f"{judge} {contest}".strip(), label] for contest, label in names for judge in judges],
    }
