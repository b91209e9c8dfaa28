"""The markup and the wording of the panel that a game is played in. `assets/js/play/` brings it to life."""

import json
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.kit.export import export
from solutions.problems.kit.play import Start


def wording() -> dict[str, str]:
    """What the browser says during play. A sentence that another may follow ends in a space, in English."""
    return {
        "you": tr("You: {move}", "あなた：{move}"),
        "computer": tr("Computer: {move}", "相手：{move}"),
        "separator": tr(". ", "。"),
        "yourTurn": tr("Your turn. ", "あなたの番です。"),
        "pickMore": tr("Pick more, or choose from the list.", "続けて選ぶか、一覧から手を選んでください。"),
        "confirm": tr("Pick more, or press the move to make it.", "続けて選ぶか、手のボタンを押して確定します。"),
        "points": tr("You {mine}, computer {theirs}. ", "あなた {mine} 点、相手 {theirs} 点。"),
        "total": tr("Total: {total}. ", "合計は {total}。"),
        "won": tr("You win!", "あなたの勝ちです！"),
        "lost": tr("You lose.", "あなたの負けです。"),
        "drawn": tr("It is a draw.", "引き分けです。"),
        "repeated": tr("The position has come back: a draw.", "同じ局面に戻ったので、引き分けです。"),
        "endless": tr("The position has come back: play never ends.", "同じ局面に戻りました。ゲームは終わりません。"),
        "over": tr("The game is over.", "ゲーム終了です。"),
        "ahead": tr("You finish {lead} ahead.", "{lead} 点差の勝ちです。"),
        "behind": tr("You finish {lead} behind.", "{lead} 点差の負けです。"),
        "level": tr("You finish level.", "同点で終了です。"),
        "revealWins": tr("Winning moves", "勝てる手を表示"),
        "revealBest": tr("Best moves", "最善手を表示"),
        "winningMoves": tr("Winning moves (★): {count}.", "勝てる手（★）は {count} 通り。"),
        "drawingMoves": tr("No move wins; ★ keeps the draw.", "勝てる手はなく、★ なら引き分けです。"),
        "noWinningMove": tr("No move wins here.", "勝てる手はありません。"),
        "bestMoves": tr("Best moves (★): {count}.", "最善手（★）は {count} 通り。"),
        "perfect": tr("No one could have done better.", "最後まで最善を尽くせました。"),
        "hopeless": tr(
            "You made no mistake: this side cannot beat perfect play. Try the other side.",
            "ミスはありません。相手が最善を尽くす限り、この側では勝てません。手番を替えてみてください。",
        ),
        "threwWin": tr(
            "Your move {count}, “{move}”, threw the win away.", "あなたの {count} 手目「{move}」で勝ちを逃しました。"
        ),
        "threwDraw": tr(
            "Your move {count}, “{move}”, threw the draw away.",
            "あなたの {count} 手目「{move}」で引き分けを逃しました。",
        ),
        "threwPoints": tr(
            "Your move {count}, “{move}”, was {points} worse than the best.",
            "あなたの {count} 手目「{move}」は、最善手より {points} だけ損でした。",
        ),
        "letItEnd": tr(
            "Your move {count}, “{move}”, let the game end. You could have kept it going for ever.",
            "あなたの {count} 手目「{move}」を別の手にすれば、ゲームを永遠に続けられました。",
        ),
        "letItRun": tr(
            "Your move {count}, “{move}”, let the game go on for ever. You could have ended it.",
            "あなたの {count} 手目「{move}」を別の手にすれば、ゲームを終わらせられました。",
        ),
    }


def game_file(starts: Sequence[Start[Any]]) -> str:
    """The JSON that a panel fetches."""
    data = json.loads(export(starts)) | {"words": wording()}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def panel(game: str, address: str, *, compact: bool = False) -> str:
    """The panel for the `game_file` at `address`, showing the first board. It holds no answer."""
    data = json.loads(game)
    starts, strings, words = data["starts"], data["strings"], data["words"]
    first = starts[0]
    node, (width, height) = first["nodes"][0], first["size"]
    shapes = "".join(strings[shape] for shape in node["shapes"])
    placed = '<g transform="translate({} {})">{}</g>'.format(*node["at"], shapes)
    board = Figure(width, height, strings[node["text"]], [placed]).svg()
    failed = tr(
        "The game did not load. Press Restart to try again.", "読み込めませんでした。「最初から」で再試行します。"
    )
    name = tr("Play against the computer", "コンピュータと対戦")
    return "".join(
        [
            f'<div class="play{" play-compact" * compact}" role="group" aria-label="{name}"',
            f' data-widget="play" data-play="{escape(address)}" data-failed="{failed}">',
            '<div class="play-layout"><div class="play-setup">',
            _menu("start", tr("Start", "開始局面"), (start["title"] for start in starts)),
            _menu("side", tr("You play", "あなたの手番"), first["sides"]),
            f'</div><p class="play-how">{escape(first["how"])}</p>',
            f'<div class="play-stage" style="--width:{width}">{board}</div>',
            '<p class="play-status" role="status"></p><div class="play-choices">',
            f'<div class="play-moves" role="toolbar" aria-label="{tr("Your moves", "打てる手")}"></div>',
            '<p class="play-review" role="status"></p>',
            _button("back", tr("Go back to that move", "その手の前に戻る"), " hidden"),
            '</div><div class="play-tools">',
            _button("undo", tr("Undo", "待った"), ' aria-disabled="true"'),
            _button("restart", tr("Restart", "最初から")),
            _button(
                "reveal", words["revealWins" if first["kind"] == "outcome" else "revealBest"], ' aria-pressed="false"'
            ),
            "</div></div></div>",
        ]
    )


def _menu(name: str, label: str, options: Iterable[str]) -> str:
    choices = "".join(f"<option>{escape(option)}</option>" for option in options)
    return f'<label>{label}<select class="play-{name}" autocomplete="off">{choices}</select></label>'


def _button(name: str, label: str, attributes: str = "") -> str:
    return f'<button type="button" class="play-{name}"{attributes}>{label}</button>'
