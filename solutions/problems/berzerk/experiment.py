from solutions.games import Outcome, show, tabulate
from solutions.problems.berzerk.rules import LOSS, WIN, Ring, timed_game

result = timed_game(Ring(n=5, rick=(1, 4), morty=(1,)))
positions = {f"{name}{cell}": (cell, player) for player, name in enumerate("RM") for cell in range(1, 6)}


def outcome(entry: tuple[str, int]) -> Outcome | str:
    name, left = entry
    return {WIN: Outcome.WIN, LOSS: Outcome.LOSS}.get(result(positions[name], left), "?")


show(tabulate(outcome, positions, range(7), names=("", "t")))
