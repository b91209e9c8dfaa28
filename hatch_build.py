"""Put the site's sources into the wheel, where solutions/site/paths.py looks for them."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SITE_SOURCES = ("docs", "mkdocs.yml", "package.json", "package-lock.json")


class BundleTheSite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Not pyproject.toml's force-include, which would leave a stale copy beside an editable install too.
        if version != "editable":
            build_data["force_include"].update({name: f"solutions/bundled/{name}" for name in SITE_SOURCES})
