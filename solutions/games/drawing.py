"""A small SVG canvas with the site's one palette."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Literal

Point = tuple[float, float]

# A page defines each --sente-NAME for its light and dark themes. These values serve everywhere else.
PALETTE = {
    "paper": "#fffdf8",
    "ink": "#23262b",
    "muted": "#5d6169",
    "line": "#b9b4a8",
    "shade": "#efebe1",
    "win": "#d7e5f4",
    "lose": "#f6c3a8",
    "draw": "#e6dff0",
    "first": "#1f5a96",
    "second": "#b43c1c",
    "accent": "#1d7355",
    "mark": "#fbe9a6",
}
Colour = Literal[
    "none", "paper", "ink", "muted", "line", "shade", "win", "lose", "draw", "first", "second", "accent", "mark"
]
"""Fills that carry `ink` text: paper, shade, win, lose, draw, mark.
Strong colours, for strokes, for text, or for fills that carry `paper` text: ink, muted, first, second, accent."""


def paint(colour: Colour) -> str:
    """The CSS value of a palette colour."""
    return "none" if colour == "none" else f"var(--sente-{colour},{PALETTE[colour]})"


def number(value: float) -> str:
    """A coordinate, as short as it can be written."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def element(tag: str, attributes: Mapping[str, object], content: str = "") -> str:
    """One SVG element. Attribute values are escaped; `content` is markup."""
    written = "".join(
        f' {name}="{escape(number(value) if isinstance(value, float) else str(value))}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def style(fill: Colour, stroke: Colour, width: float = 1, dashed: bool = False) -> str:
    """The style attribute of a shape."""
    outline = "" if stroke == "none" else f";stroke:{paint(stroke)};stroke-width:{number(width)}"
    return f"fill:{paint(fill)}{outline}{';stroke-dasharray:5 4' if dashed else ''}"


@dataclass
class Figure:
    """A drawing, in pixels from the top left. `description` is what a screen reader or a terminal gets."""

    width: float
    height: float
    description: str
    shapes: list[str] = field(default_factory=list)

    def rect(
        self,
        corner: Point,
        width: float,
        height: float,
        *,
        fill: Colour = "none",
        stroke: Colour = "line",
        stroke_width: float = 1,
        radius: float = 0,
    ) -> None:
        box = {"x": corner[0], "y": corner[1], "width": width, "height": height} | ({"rx": radius} if radius else {})
        self.shapes.append(element("rect", {**box, "style": style(fill, stroke, stroke_width)}))

    def circle(
        self,
        centre: Point,
        radius: float,
        *,
        fill: Colour = "none",
        stroke: Colour = "ink",
        stroke_width: float = 1,
        dashed: bool = False,
    ) -> None:
        look = style(fill, stroke, stroke_width, dashed)
        self.shapes.append(element("circle", {"cx": centre[0], "cy": centre[1], "r": radius, "style": look}))

    def line(
        self,
        points: Iterable[Point],
        *,
        stroke: Colour = "ink",
        stroke_width: float = 1.5,
        fill: Colour = "none",
        dashed: bool = False,
    ) -> None:
        """A line through any number of points; with a fill, a polygon."""
        path = " ".join(f"{number(x)},{number(y)}" for x, y in points)
        self.shapes.append(element("polyline", {"points": path, "style": style(fill, stroke, stroke_width, dashed)}))

    def arrow(
        self,
        start: Point,
        end: Point,
        *,
        stroke: Colour = "ink",
        stroke_width: float = 1.5,
        gap: float = 0,
        dashed: bool = False,
    ) -> None:
        """An arrow that stops `gap` short of both points."""
        tail, tip = complex(*start), complex(*end)
        direction = (tip - tail) / abs(tip - tail)
        tail, tip = tail + gap * direction, tip - gap * direction
        neck = tip - 8 * direction
        head = (neck + 4j * direction, tip, neck - 4j * direction)
        self.line([(z.real, z.imag) for z in (tail, neck)], stroke=stroke, stroke_width=stroke_width, dashed=dashed)
        self.line([(z.real, z.imag) for z in head], stroke="none", fill=stroke)

    def text(
        self,
        at: Point,
        content: object,
        *,
        fill: Colour = "ink",
        size: float = 14,
        anchor: Literal["start", "middle", "end"] = "middle",
        bold: bool = False,
    ) -> None:
        """Text, centred vertically on `at`."""
        # A shifted baseline centres alike in every browser, which dominant-baseline does not.
        place = {"x": at[0], "y": at[1] + 0.35 * size, "font-size": size}
        extras = ({} if anchor == "middle" else {"text-anchor": anchor}) | ({"font-weight": "700"} if bold else {})
        self.shapes.append(element("text", {**place, **extras, "style": f"fill:{paint(fill)}"}, escape(str(content))))

    def svg(self) -> str:
        """The figure as one `<svg>` element, on one line."""
        frame = {
            "xmlns": "http://www.w3.org/2000/svg",
            "class": "sente-figure",
            "role": "img",
            "aria-label": " ".join(self.description.split()),
            "viewBox": f"0 0 {number(self.width)} {number(self.height)}",
            "width": self.width,
            "text-anchor": "middle",
            "font-family": "sans-serif",
            "style": f"max-width:100%;height:auto;background:{paint('paper')}",
        }
        return element("svg", frame, "".join(self.shapes))

    def _repr_html_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return self.description
