"""Open the built site in Chromium, for benchmarks and tests alike."""

import gzip
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

SUB_PATH = "/sente/"
# Chromium obeys only the last such list, so this one also has to do the work of Playwright's.
UNWANTED_FEATURES = [
    # The browser's own hidden pages: they cost each new window more than the page under test does.
    *("PreloadTopChromeWebUI", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
    # Requests of the browser's own.
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    # Obstacles to automation.
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "LensOverlay", "PaintHolding", "Translate"),
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium() -> str | None:
    names = (
        [setting]
        if (setting := os.environ.get("SENTE_CHROMIUM"))
        else ["chromium", "chromium-browser", "google-chrome"]
    )
    return next(filter(None, map(shutil.which, names)), None)


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves nothing outside the sub-path, so that a link which assumes the root fails."""

    def translate_path(self, path: str) -> str:
        return super().translate_path(path[len(SUB_PATH) - 1 :] if path.startswith(SUB_PATH) else "/outside-the-site")

    def log_message(self, format: str, *args: object) -> None:
        pass


class GzipHandler(SubPathHandler):
    """Compresses text, as static hosts do."""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if file.suffix not in (".html", ".css", ".js", ".json", ".svg") or not file.is_file():
            super().do_GET()
            return
        body = gzip.compress(file.read_bytes(), compresslevel=6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def serving(site: Path, handler: type[SubPathHandler] = SubPathHandler) -> Iterator[str]:
    """Serve a built site on a free local port, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(site))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
