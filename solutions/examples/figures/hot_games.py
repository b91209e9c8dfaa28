"""The tables of the chapter on hot games."""

from fractions import Fraction

from solutions.examples.hot_games import estimate, lefts_move
from solutions.games import Game, Rows, parse
from solutions.games.language import tr

G = parse("{6|{2|-2}}")
REGIONS = (parse("{4|{2|-6}}"), G, G, parse("{1|-1}"))


def taxed_scores() -> Rows:
    header = [tr("Tax", "税"), tr("Left starts", "Left が先手"), tr("Right starts", "Right が先手")]
    return Rows(header, [[tax, *G.thermograph.at(tax)] for tax in map(Fraction, ["0", "1", "2", "5/2", "3", "4"])])


def one_game() -> Rows:
    """Right moves in the first unsettled region, and Left follows the strategy of the proof."""
    regions, tax = list(REGIONS), max(region.temperature for region in REGIONS)
    rows = [[tr("Start", "開始"), ", ".join(map(str, regions)), tax, estimate(regions, tax)]]

    def play(player: str, index: int, option: Game) -> None:
        move = f"{regions[index]} → {option}"
        regions[index] = option
        rows.append([player, move, tax, estimate(regions, tax, index if player == "Right" else None)])

    while unsettled := [i for i, region in enumerate(regions) if not region.is_number]:
        last = unsettled[0]
        play("Right", last, regions[last].right[0])
        index, option, tax = lefts_move(regions, tax, last)
        play("Left", index, option)
    return Rows([tr("Player", "手番"), tr("Move", "着手"), tr("Tax", "税"), tr("Estimate", "見積もり")], rows)
