from solutions.games import parse
from solutions.games.drawing import Figure


def gote() -> Figure:
    return parse("{{8|4}|{0|-2}}").thermograph.figure()


def sente() -> Figure:
    return parse("{{20|4}|{0|-2}}").thermograph.figure()
