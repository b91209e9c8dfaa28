"""The wheel that the site publishes: the files that built the site, under the metadata that they were installed with.

No build backend is used, since an installed copy has no project to give it.
"""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from solutions.site.pages.install import DISTRIBUTION, WHEEL_TAG, wheel_name
from solutions.site.paths import BUNDLED, IS_INSTALLED, PACKAGE, PROJECT

SITE_SOURCES = ("docs", "mkdocs.yml", "package.json", "package-lock.json")
"""As in hatch_build.py."""
METADATA_FILES = ("METADATA", "entry_points.txt", "licenses/LICENSE")


def files_under(source: Path, target: Path) -> Iterator[tuple[str, bytes]]:
    for path in [source, *sorted(source.rglob("*"))]:
        name = (target / path.relative_to(source)).relative_to(PACKAGE.parent)
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={digest}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()


def write_wheel(site: Path) -> None:
    files = dict(files_under(PACKAGE, PACKAGE))
    for name in () if IS_INSTALLED else SITE_SOURCES:
        files.update(files_under(PROJECT / name, BUNDLED / name))

    installed, info = distribution(DISTRIBUTION), wheel_name().removesuffix(f"-{WHEEL_TAG}.whl") + ".dist-info"
    files |= {f"{info}/{name}": text.encode() for name in METADATA_FILES if (text := installed.read_text(name))}
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: sente\nRoot-Is-Purelib: true\nTag: {WHEEL_TAG}\n".encode()
    files[f"{info}/RECORD"] = record(files, f"{info}/RECORD")
    with zipfile.ZipFile(site / wheel_name(), "w") as wheel:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # With no date, so that every build gives the same file.
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
