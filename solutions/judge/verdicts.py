"""The verdicts and their names. The page's scripts are sent these names, and keep no copy."""

from typing import Literal

from solutions.games.language import tr

Verdict = Literal["AC", "WA", "TLE", "RE", "OLE", "MLE", "CE", "?"]

TITLES: dict[Verdict, tuple[str, str]] = {
    "AC": ("Accepted", "正解"),
    "WA": ("Wrong answer", "不正解"),
    "TLE": ("Time limit exceeded", "実行時間超過"),
    "RE": ("Runtime error", "実行時エラー"),
    "OLE": ("Output limit exceeded", "出力超過"),
    "MLE": ("Memory limit exceeded", "メモリ超過"),
    "CE": ("Compile error", "コンパイルエラー"),
    "?": ("Can't be decided here", "ここでは判定できません"),
}


def title_of(verdict: Verdict) -> str:
    return tr(*TITLES[verdict])
