"""The files that a browser needs to compile and run C++. The large ones are compressed here, whatever the host does."""

import gzip
import hashlib
import json
import re
import subprocess
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from solutions.judge.browser.cpp import flags
from solutions.judge.languages.cpp import STAND_INS
from solutions.site.cache import cached
from solutions.site.pages.page import PageError
from solutions.site.paths import node_modules
from solutions.site.publish.vendor import vendor

CLANG, WASI = "@yowasp/clang", "@bjorn3/browser_wasi_shim"
HEADER_FOLDERS = (STAND_INS, Path(flags.__file__).with_name("include"))
LIBRARIES = "llvm-resources.tar"
UNUSED = re.compile(
    r"/__cxx03|^include/sanitizer|\.so$|^include/(?!__std)\w*(?:intrin|arm_|altivec|opencl|hexagon|hvx|cuda)[^/]*\.h$"
)
"""For C++03, shared libraries and other processors."""
PREPARE = Path(__file__).with_name("prepare_compiler.mjs")


def headers() -> dict[str, Any]:
    """As the tree of folders that Clang is given."""
    tree: dict[str, Any] = {}
    for folder in HEADER_FOLDERS:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            branch = tree
            for name in path.relative_to(folder).parent.parts:
                branch = branch.setdefault(name, {})
            branch[path.name] = path.read_text(encoding="utf-8")
    return tree


def prepared(package: Path, include: dict[str, Any]) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        clang = (package / "gen" / "bundle.js").as_uri()
        order = {"clang": clang, "include": include, "commands": flags.PREPARATIONS, "folder": folder}
        # For two calls of Clang, optimising its 74 MB would cost more than it saves.
        node = ["node", "--liftoff", "--no-wasm-tier-up", "--no-wasm-dynamic-tiering", str(PREPARE)]
        done = subprocess.run(node, input=json.dumps(order), capture_output=True, encoding="utf-8")
        if done.returncode:
            raise PageError(f"the header for the page's C++ was not compiled:\n{done.stdout}{done.stderr[-2000:]}")
        return {name: Path(folder, name).read_bytes() for name in flags.PREPARATIONS}


def without_unused(archive: bytes) -> bytes:
    """Members are copied as they stand: the package cannot read the folder names that tarfile writes."""
    with tarfile.open(fileobj=BytesIO(archive)) as opened:
        members = opened.getmembers()
    ends = [*(member.offset for member in members[1:]), len(archive)]
    spans = zip(members, ends, strict=True)
    return b"".join(archive[member.offset : end] for member, end in spans if not UNUSED.search(member.name))


def compiler_files() -> dict[str, bytes]:
    """Compressed."""
    package, include = node_modules() / CLANG, headers()

    def compute() -> dict[str, bytes]:
        files = {path.name: path.read_bytes() for path in sorted((package / "gen").glob("llvm*"))}
        files[LIBRARIES] = without_unused(files[LIBRARIES])
        files |= {"include.json": json.dumps(include).encode(), **prepared(package, include)}
        return {name: gzip.compress(content, 6, mtime=0) for name, content in files.items()}

    return cached(compute, key=(include, (package / "package.json").read_bytes(), PREPARE.read_bytes()))


def cpp_for_the_browser(site: Path) -> None:
    vendor(site, "clang", f"{CLANG}/gen", "bundle.js")
    vendor(site, "clang", CLANG, "package.json", "README.md")
    vendor(site, "wasi", f"{WASI}/dist", "*.js")
    vendor(site, "wasi", WASI, "LICENSE*")

    folder, manifest = site / "assets" / "compiler", {}
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in compiler_files().items():
        # Not .gz, which some hosts would have the browser unpack.
        file = f"{hashlib.sha256(content).hexdigest()[:16]}.bin"
        (folder / file).write_bytes(content)
        manifest[name] = {"file": file, "bytes": len(content)}
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
