"""The Lab's calculator of game values."""

from solutions.games import GameError, Rows, parse, show
from solutions.games.language import tr


def show_value(text: str) -> None:
    """A typed game's canonical form, outcome, mean, temperature and thermograph."""
    game = parse(text)
    try:
        form = str(game)
    except GameError:
        form = tr("(too long to print)", "（長すぎるため省略）")
    winner = {
        "L": "Left",
        "R": "Right",
        "N": tr("the first player", "先手"),
        "P": tr("the second player", "後手"),
    }[game.outcome]
    header = [tr("Value", "値"), tr("Winner", "勝者"), tr("Mean", "平均値"), tr("Temperature", "温度")]
    show(Rows(header, [[form, winner, game.mean, game.temperature]]), game.thermograph)
