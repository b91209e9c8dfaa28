"""The panel that a game is played in. `assets/js/play/` brings it to life."""

import json

from markupsafe import Markup

from solutions.games.drawing import Figure
from solutions.site.pages.markup import markup


def panel(game: str, address: str, *, compact: bool = False) -> Markup:
    """The panel for the `game_file` at `address`, showing the first board. It holds no answer."""
    data = json.loads(game)
    starts, strings = data["starts"], data["strings"]
    node, (width, height) = starts[0]["nodes"][0], starts[0]["size"]
    placed = markup("placed", at=node["at"], shapes=[strings[shape] for shape in node["shapes"]])
    board = Figure(width, height, strings[node["text"]], [str(placed)]).svg()
    return markup("play", starts=starts, words=data["words"], board=board, address=address, compact=compact)
