from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, graph
from solutions.problems.shiritori.rules import LOSS, UNDECIDED, WIN, timed_game

WORDS = ("earwig", "atomic", "bugbear", "potato", "bedbug", "humbug", "hotbed", "earshot", "potshot", "hotpot")
PLACES = {
    "pot": (0, 0),
    "hot": (1, 0),
    "bed": (2, 0),
    "ato": (0, 1),
    "ear": (1, 1),
    "bug": (2, 1),
    "mic": (0, 2),
    "wig": (1, 2),
    "hum": (2, 2),
}


def endings() -> Board:
    """The words as edges between endings, with each ending's result."""
    timed = timed_game(WORDS)
    result = {ending: timed(ending, 2 * len(WORDS)) for ending in PLACES}
    signs = {WIN: tr("W", "勝"), LOSS: tr("L", "負"), UNDECIDED: tr("D", "分")}
    colours: dict[int, Colour] = {WIN: "win", LOSS: "lose", UNDECIDED: "draw"}
    return graph(
        PLACES,
        [(word[:3], word[-3:]) for word in WORDS],
        places={ending: (1.15 * x, 1.1 * y) for ending, (x, y) in PLACES.items()},
        marks={ending: signs[result[ending]] for ending in PLACES},
        fills={ending: colours[result[ending]] for ending in PLACES},
    )
