"""The style sheets that every page loads."""

from pathlib import Path

from solutions.site.page import Page
from solutions.site.paths import DOCS
from solutions.site.registry import publisher
from solutions.site.vendor import vendor


@publisher
def style_sheets(site: Path, pages: list[Page]) -> None:
    sheets = sorted((DOCS / "assets" / "css").glob("*.css"))
    (site / "assets" / "sente.css").write_bytes(b"\n".join(sheet.read_bytes() for sheet in sheets))
    vendor(site, "katex", "katex/dist", "katex.min.css", "fonts/*.woff2")
    vendor(site, "katex", "katex", "LICENSE")
