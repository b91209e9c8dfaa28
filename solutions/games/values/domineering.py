"""Domineering: a rule set written for speed. A board is a bit mask of its empty cells, and falls into regions."""

from solutions.games.budget import GameError
from solutions.games.language import tr
from solutions.games.values.arithmetic import add, negate
from solutions.games.values.canonical import canonical
from solutions.games.values.effort import MAX_STEPS, limited
from solutions.games.values.forms import ZERO, Form
from solutions.games.values.game import Game, wrap

MAX_CELLS = 28


def domineering(rows: int, cols: int) -> Game:
    """The value of an empty board. Left places upright dominoes and Right flat ones; whoever cannot, loses.

    The board may have 28 cells. Each cell about doubles the time, and the largest boards take several seconds.
    """
    if not (isinstance(rows, int) and isinstance(cols, int) and rows >= 0 and cols >= 0):
        raise GameError(tr("Give rows and cols as integers, 0 or more.", "rows と cols は 0 以上の整数です。"))
    if min(rows, cols) <= 1:
        # Only one player can move, and has room for this many dominoes.
        return wrap(ZERO) + (rows // 2 * cols - cols // 2 * rows)
    if rows * cols > MAX_CELLS:
        raise GameError(
            tr(
                f"This board is too large. Keep rows × cols to {MAX_CELLS} or less.",
                f"盤が大きすぎます。rows × cols を {MAX_CELLS} 以下にしてください。",
            )
        )
    search = _Search(rows, cols)
    cells = sum(1 << row * search.stride + col for row in range(rows) for col in range(cols))
    with limited(MAX_STEPS * 1000):  # The size of the board is the limit here.
        return wrap(search.board(cells))


class _Search:
    """Cell (row, col) is bit row * stride + col. A spare column keeps the end of one row from touching the next."""

    def __init__(self, rows: int, cols: int) -> None:
        self.stride = max(rows, cols) + 1
        self.values: dict[int, Form] = {}
        self.area = self.stride**2
        # For each byte of a mask and each of its values: the eight mirror images of those cells, side by side.
        self.images: list[list[int]] = []
        for first in range(0, rows * self.stride, 8):
            table = [0]
            for cell in range(first, first + 8):
                images = self._images_of_cell(*divmod(cell, self.stride))
                table += [others | images for others in table]
            self.images.append(table)

    def _images_of_cell(self, row: int, col: int) -> int:
        last = self.stride - 2
        if max(row, col) > last:
            return 0
        flips = [(r, c) for r in (row, last - row) for c in (col, last - col)]
        turns = [(c, r) for r, c in flips]
        return sum(1 << index * self.area + r * self.stride + c for index, (r, c) in enumerate(flips + turns))

    def board(self, cells: int) -> Form:
        """The sum of the regions. The recursion is only as deep as the number of dominoes that fit."""
        stride, values = self.stride, self.values
        usable = cells & (cells << 1 | cells >> 1 | cells << stride | cells >> stride)
        # Dividing by the lowest bit slides a shape to a standard place.
        lowest = usable & -usable
        value = values.get(usable // lowest) if usable else ZERO
        if value is None:
            region, grown = 0, lowest
            while grown != region:
                region = grown
                # The carry of an addition runs along a whole row of empty cells at once.
                along_rows = (usable + region) ^ usable | region >> 1
                grown = usable & (region | along_rows | region << stride | region >> stride)
            value = values.get(region // lowest) or self.region(region)
            if region != usable:
                rest = usable ^ region
                value = values[usable // lowest] = add(value, values.get(rest) or self.board(rest))
        values[cells] = value
        return value

    def region(self, cells: int) -> Form:
        stride = self.stride
        value = canonical(self.options(cells, stride, 1), self.options(cells, 1, stride))
        images = 0
        for table, byte in zip(self.images, cells.to_bytes(len(self.images), "little"), strict=True):
            images |= table[byte]
        # A flip keeps the value. A quarter turn swaps the players.
        mask = (1 << self.area) - 1
        for same in (value,) * 4 + (negate(value),) * 4:
            image = images & mask
            self.values[image // (image & -image)] = same
            images >>= self.area
        return value

    def options(self, cells: int, along: int, across: int) -> list[Form]:
        """The values after each move of the player whose dominoes cover two bits `along` apart."""
        places = cells & cells >> along
        # A domino that starts one cell short of a wall and ends on a cell that the opponent cannot use is no better
        # than the one that touches the wall: that one spoils as much for the opponent, and less for the player.
        private = cells & ~(cells << across | cells >> across)
        places &= ~((places & ~(places << along)) << along & private >> along)
        places &= ~((places & ~(places >> along)) >> along & private)
        known, domino, options = self.values.get, 1 | 1 << along, []
        while places:
            place = places & -places
            places ^= place
            after = cells ^ place * domino
            options.append(known(after) or self.board(after))
        return options
