"""The file that a game is played from: its solved starts, and what the browser says during play."""

import json
from collections.abc import Sequence
from typing import Any

from solutions.games.language import tr
from solutions.problems import Problem
from solutions.problems.kit.play import Start, starts_of
from solutions.site.cache import cached
from solutions.site.play.export import export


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


def game_file_of(problem: Problem, starts: int | None = None) -> str:
    """For a problem's first few starts, or all."""
    files = [problem.folder / "board.py", problem.folder / "problem.toml"]
    return cached(lambda: game_file(starts_of(problem.slug)[:starts]), key=starts, files=files)
