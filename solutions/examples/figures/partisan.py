"""The figures of the chapter on partisan games."""

from itertools import product

from solutions.examples.partisan import SEARCH, moves, value
from solutions.games import Rows
from solutions.games.drawing import Colour, Figure, Point
from solutions.games.language import tr

CHIP_WIDTH, CHIP_HEIGHT = 30, 20


def draw_stack(figure: Figure, stack: str, foot: Point) -> None:
    x, y = foot
    for height, chip in enumerate(stack, 1):
        top = y - height * CHIP_HEIGHT
        colour: Colour = "first" if chip == "L" else "second"
        figure.rect((x - CHIP_WIDTH / 2, top), CHIP_WIDTH, CHIP_HEIGHT, fill=colour, stroke="paper", radius=5)
        figure.text((x, top + CHIP_HEIGHT / 2), chip, fill="paper", size=13, bold=True)


def weighing() -> Figure:
    """One, two and three copies of LR against one chip of Right's."""
    words = {
        "L": tr("Left wins", "Left の勝ち"),
        "R": tr("Right wins", "Right の勝ち"),
        "P": tr("The starter loses", "先手の負け"),
    }
    sums = [("LR",) * copies + ("R",) for copies in (1, 2, 3)]
    verdicts = [words[SEARCH.outcome(stacks)] for stacks in sums]
    description = "; ".join(f"{' + '.join(stacks)}: {verdict}" for stacks, verdict in zip(sums, verdicts, strict=True))
    figure = Figure(420, 96, description)
    pitch, x = CHIP_WIDTH + 6, 12.0
    for stacks, verdict in zip(sums, verdicts, strict=True):
        width = pitch * len(stacks)
        for index, stack in enumerate(stacks):
            draw_stack(figure, stack, (x + pitch * (index + 0.5), 56))
        figure.line([(x, 57), (x + width, 57)], stroke="muted")
        figure.text((x + width / 2, 76), verdict)
        x += width + 36
    return figure


def number_tree() -> Figure:
    """Every stack of up to three chips, joined to the stack that lacks its top chip."""
    stacks = ["".join(chips) for height in range(4) for chips in product("RL", repeat=height)]
    values = ", ".join(f"{stack} = {value(stack)}" for stack in stacks[1:])
    figure = Figure(400, 300, tr("A tree of stacks and their values: ", "山とその値の木: ") + values)
    order = sorted(stacks, key=value)
    places = {stack: (25 + 25 * order.index(stack), (20, 66, 132, 212)[len(stack)]) for stack in stacks}
    for stack in stacks[1:]:
        figure.line([places[stack[:-1]], places[stack]], stroke="line")
    for stack, (x, y) in places.items():
        figure.rect((x - 20, y - 11), 40, 22, fill="shade", stroke="none", radius=5)
        figure.text((x, y), str(value(stack)).replace("-", "−"), bold=True)
        draw_stack(figure, stack, (x, y + 13 + CHIP_HEIGHT * len(stack)))
    return figure


def options() -> Rows:
    def name(stack: str) -> str:
        return stack or tr("empty", "空")

    rows = []
    for stack in "", "L", "LL", "LR", "LRL":
        sides = [moves(stack, player) for player in "LR"]
        left, right = (", ".join(str(value(after)) for after in side) for side in sides)
        leaves = [", ".join(map(name, side)) or tr("no move", "操作不可") for side in sides]
        rows.append([name(stack), *leaves, f"{{{left} | {right}}}", value(stack)])
    return Rows([tr("Stack", "山"), "Left", "Right", tr("Written", "書き方"), tr("Value", "値")], rows)
