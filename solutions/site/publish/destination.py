"""Put a built site into a folder, deleting nothing but what an earlier build wrote there."""

import shutil
from contextlib import suppress
from pathlib import Path

MANIFEST = ".sente-site"


def files_in(site: Path) -> list[str]:
    """Without the hidden ones, such as a `.git` folder: they are never the site's."""
    names = (path.relative_to(site).as_posix() for path in site.rglob("*") if not path.is_dir())
    return sorted(name for name in names if not name.startswith("."))


def write_manifest(site: Path) -> None:
    (site / MANIFEST).write_text("".join(f"{name}\n" for name in files_in(site)), encoding="utf-8")


def is_foreign(folder: Path) -> bool:
    """Does it hold something, and no site of ours?"""
    return not (folder / MANIFEST).is_file() and any(not path.name.startswith(".") for path in folder.iterdir())


def listed_in(site: Path) -> set[str]:
    manifest = site / MANIFEST
    return set(manifest.read_text(encoding="utf-8-sig", errors="replace").splitlines()) if manifest.exists() else set()


def replace_site(folder: Path, built: Path) -> None:
    """A file that the owner has added, such as a CNAME, stays."""
    for name in listed_in(folder).intersection(files_in(folder)):
        (folder / name).unlink()
        with suppress(OSError):  # Up to the first folder that still holds something.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    # The manifest first, so that the next build recognises a copy that was cut short.
    for name in [MANIFEST, *files_in(built)]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, folder / name)
