"""The Lab's proof check. It works out what kind of game the reader wrote, so that they need not say it twice."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from solutions.games import GameError, Rows, Table, check_proof
from solutions.games.cells import as_outcome
from solutions.games.language import tr
from solutions.games.sizes import size
from solutions.judge.browser.gallery import Piece, drawing, spelled
from solutions.judge.browser.runner import Namespace

SMALL_POSITIONS = 40
LARGE_POSITIONS = 1000
MOVES_TO_RECOGNISE = 10_000
MOVES_TO_CHECK = 100_000
EXAMPLES_OF_EACH_SIZE = 4
LONG_MOVE = 30  # characters


def kind_of_game(moves: Callable[[Any], Any], table: Table, small: list[Any]) -> dict[str, Any] | None:
    """The options of `check_proof` under which the table's own values follow from `moves`, if there are any."""
    winners = as_outcome(table[small[0]]) is not None
    kinds: list[dict[str, Any]] = [{}, {"misere": True}] if winners else [{"grundy": True}, {"split": True}]
    for kind in kinds:
        with suppress(Exception):  # The moves of another kind of game have another shape.
            check = check_proof(moves, table.function, small, limit=MOVES_TO_RECOGNISE, **kind)
            if check and check.ends:
                return kind
    return None


def proof_pieces(game: Namespace, table: Table) -> Iterator[Piece]:
    """The verdict comes first. The guess is known to fit the table."""
    guess, moves = game["guess"], table.moves or game.get("moves")
    small = sorted(table.values, key=size)[:SMALL_POSITIONS]
    kind = kind_of_game(moves, table, small) if moves and not table.plain else None
    if not moves or kind is None:
        yield "note", not_covered()
        return
    if as_outcome(guess(small[0])) and kind.get("split"):
        yield "note", needs_grundy_numbers()
        return
    if as_outcome(guess(small[0])):
        kind.pop("grundy", None)
    large = large_positions(game)
    check = check_proof(moves, guess, [*small, *large], limit=MOVES_TO_CHECK, **kind)
    if check.condition:
        yield "fails", check.text
        return
    yield "holds" if set(large) - set(check.unfinished) else "note", check.text
    if not large:
        yield "note", only_small()
    shown = [[p for p in group if p in check.winning_moves][:EXAMPLES_OF_EACH_SIZE] for group in (small[::-1], large)]
    rows = [(spelled(p), listed(check.winning_moves[p])) for p in [*reversed(shown[0]), *shown[1]]]
    if rows:
        yield drawing(Rows([tr("Position", "局面"), tr("Winning moves", "勝てる手")], rows))


def listed(moves: list[Any]) -> str:
    """Only the first, if each is long."""
    texts = [spelled(move) for move in moves]
    return f"{texts[0]}, …" if texts[1:] and len(texts[0]) > LONG_MOVE else ", ".join(texts)


def large_positions(game: Namespace) -> list[Any]:
    large = game.get("large", ())
    if isinstance(large, str) or not hasattr(large, "__iter__"):
        example = f"large = [{spelled(large)}]"
        raise GameError(
            tr(f"Make `large` a list of positions: {example}", f"`large` は局面のリストにします: {example}")
        )
    return list(islice(large, LARGE_POSITIONS))


def not_covered() -> str:
    return tr(
        "There is no proof check for this game. It needs a table of winners or Grundy numbers that follows from a "
        "function named `moves`, in a game that ends when the player to move is stuck. With scores, draws or a "
        "TurnSolver, test the guess on a larger table instead.",
        "このゲームでは証明のチェックを行えません。対象は、手がなくなったら終わるゲームで、勝敗か Grundy 数の表が "
        "`moves` という名前の関数から決まる場合です。得点や引き分けのあるゲーム、TurnSolver を使うゲームでは、"
        "代わりに表を大きくして予想を試してください。",
    )


def needs_grundy_numbers() -> str:
    return tr(
        "Where a move splits the game, a proof needs the Grundy number of each part. Let `guess` return it.",
        "ゲームが分かれる手があるので、証明には各部分ゲームの Grundy 数が必要です。`guess` で Grundy 数を返してください。",
    )


def only_small() -> str:
    return tr(
        "Only small positions were checked. Define `large`, a list of positions too large to search, to check those.",
        "調べたのは小さい局面だけです。探索できないほど大きい局面のリストを `large` に定義すると、そこでも調べます。",
    )
