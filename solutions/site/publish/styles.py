"""The one style sheet that every page loads."""

from importlib.resources import files
from pathlib import Path

from solutions.site.paths import DOCS, node_modules
from solutions.site.publish.vendor import vendor


def style_sheet(site: Path) -> None:
    """Material's, KaTeX's and the site's own, joined so that the first paint waits for a single request."""
    vendor(site, "katex", "katex/dist", "fonts/*.woff2")
    vendor(site, "katex", "katex", "LICENSE")
    [material] = Path(str(files("material")), "templates", "assets", "stylesheets").glob("main.*.css")
    katex = (node_modules() / "katex" / "dist" / "katex.min.css").read_text("utf-8")
    sheets = [
        "/*! Material for MkDocs (c) Martin Donath, and KaTeX (c) Khan Academy and others: both under the MIT licence */",
        material.read_text("utf-8").partition("/*# sourceMappingURL")[0],
        katex.replace("url(fonts/", "url(vendor/katex/fonts/"),
        *(sheet.read_text("utf-8") for sheet in sorted((DOCS / "assets" / "css").glob("*.css"))),
    ]
    (site / "assets" / "sente.css").write_text("\n".join(sheets), "utf-8")
