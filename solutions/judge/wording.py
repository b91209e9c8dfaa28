"""A result in words. Both fronts show exactly this, as plain text."""

from dataclasses import dataclass
from typing import Any

from solutions.games.language import tr
from solutions.judge.compare import first_difference, tidy
from solutions.judge.core import Outcome, Result, Stage
from solutions.judge.runs import MEGABYTE, MEMORY_LIMIT, Verdict
from solutions.problems import Problem

SHOWN_LINES = 40
SHOWN_CHARACTERS = 2000

VERDICTS: dict[Verdict, tuple[str, str]] = {
    "AC": ("Accepted", "正解"),
    "WA": ("Wrong answer", "不正解"),
    "TLE": ("Time limit exceeded", "実行時間超過"),
    "RE": ("Runtime error", "実行時エラー"),
    "OLE": ("Output limit exceeded", "出力超過"),
    "MLE": ("Memory limit exceeded", "メモリ超過"),
    "CE": ("Compile error", "コンパイルエラー"),
}
STAGES: dict[Stage, tuple[str, str]] = {
    "examples": ("Examples", "入力例"),
    "pinned": ("Known counterexamples", "既知の反例"),
    "tiny": ("Tiny inputs", "小さい入力"),
    "traps": ("Common traps", "間違えやすい入力"),
    "random": ("Random inputs", "ランダムな入力"),
    "largest": ("Largest inputs", "最大の入力"),
    "shrinking": ("Looking for a smaller input", "より小さい反例を探索中"),
    "own": ("Your input", "指定した入力"),
}


@dataclass(frozen=True)
class Account:
    verdict: Verdict
    title: str
    sentences: list[str]
    blocks: list[tuple[str, str]]
    """Labelled texts, to be shown in a fixed-width font."""


def visible(text: str) -> str:
    """Spell out control characters, which would otherwise hide or drive the terminal."""
    return "".join(
        letter if letter.isprintable() or letter in "\n\t\N{IDEOGRAPHIC SPACE}" else ascii(letter)[1:-1]
        for letter in text.replace("\r\n", "\n")
    )


def excerpt(text: str, from_end: bool = False) -> str:
    text = text.rstrip("\r\n")
    if from_end:
        kept = "\n".join(text[-SHOWN_CHARACTERS:].split("\n")[-SHOWN_LINES:])
    else:
        kept = "\n".join(text[:SHOWN_CHARACTERS].split("\n")[:SHOWN_LINES])
    if kept == text:
        return visible(text)
    omitted = len(text) - len(kept)
    gap = tr(f"… ({omitted:,} more characters)", f"…（ほか {omitted:,} 文字）")
    return f"{gap}\n{visible(kept)}" if from_end else f"{visible(kept)}\n{gap}"


def where(result: Result) -> str:
    places = {
        "examples": (f"example {result.name}", f"入力例 {result.name} "),
        "pinned": ("a known counterexample", "既知の反例"),
        "tiny": ("a tiny input", "小さい入力"),
        "traps": ("a small input", "小さい入力"),
        "random": ("a random input", "ランダムな入力"),
        "largest": (f"one of the largest inputs ({result.name})", f"最大の入力（{result.name}）"),
    }
    place = tr(*places[str(result.stage)])
    if result.shrunk:
        return tr(
            f"It first failed on {place}. Below is the smallest failing input that the judge found.",
            f"最初に失敗したのは{place}です。以下は、見つかった中で最小の反例です。",
        )
    return tr(f"It failed on {place}.", f"{place}で失敗しました。")


def causes(result: Result, outcome: Outcome) -> list[str]:
    said = [outcome.run.note]
    if result.verdict == "TLE":
        said.append(tr(f"The time limit is {result.time_limit:.1f} s.", f"制限時間は {result.time_limit:.1f} 秒です。"))
    if result.verdict == "MLE":
        limit = MEMORY_LIMIT // MEGABYTE
        said.append(tr(f"The memory limit is {limit} MB.", f"メモリ制限は {limit} MB です。"))
    if result.verdict == "OLE":
        said.append(tr("It printed far more than the answer needs.", "答えに必要な量を大きく超えて出力しました。"))
    if result.verdict == "WA" and outcome.trial.expected.count("\n") >= 5:
        line = first_difference(outcome.output, outcome.trial.expected) + 1
        said.append(tr(f"The first difference is on line {line}.", f"最初に食い違うのは {line} 行目です。"))
    if result.passes_alone:
        said.append(
            tr(
                "Each of these cases passes on its own. Does something carry over from one case to the next?",
                "どのケースも単独なら正解します。前のケースの状態が残っていないか確認してください。",
            )
        )
    return list(filter(None, said))


def blocks(problem: Problem, outcome: Outcome) -> list[tuple[str, str]]:
    expected = (
        tr("One right output", "正しい出力の一例") if problem.checker else tr("Expected output", "期待される出力")
    )
    shown = [
        (tr("Input", "入力"), excerpt(outcome.trial.input)),
        (expected, excerpt(outcome.trial.expected)),
        (tr("Your output", "実際の出力"), excerpt(outcome.output) or tr("(nothing)", "（出力なし）")),
    ]
    if outcome.run.stderr.strip():
        shown.append((tr("Standard error", "標準エラー出力"), excerpt(outcome.run.stderr, from_end=True)))
    return shown


def account(problem: Problem, result: Result) -> Account:
    title, outcome = tr(*VERDICTS[result.verdict]), result.outcome
    if result.verdict == "CE":
        return Account("CE", title, [], [(tr("Message", "メッセージ"), excerpt(result.compiler_message))])
    timing = tr(
        f"The slowest run took {result.slowest:.2f} s of the {result.time_limit:.1f} s allowed.",
        f"実行時間は最大 {result.slowest:.2f} 秒でした（制限 {result.time_limit:.1f} 秒）。",
    )
    if outcome is None:
        counts = [f"{tr(*STAGES[stage]).lower()} {count:,}" for stage, count in result.passed.items()]
        passed = tr(f"Passed: {', '.join(counts)}.", f"すべて通りました（{'、'.join(counts)}）。")
        return Account("AC", title, [passed, timing], [])
    if result.stage != "own":
        return Account(result.verdict, title, [where(result), *causes(result, outcome)], blocks(problem, outcome))
    if result.verdict == "AC":
        title = tr("Right on this input", "この入力では正解")
    took = tr(f"It ran for {result.slowest:.2f} s.", f"実行時間は {result.slowest:.2f} 秒でした。")
    return Account(result.verdict, title, [took, *causes(result, outcome)], blocks(problem, outcome)[1:])


def as_json(problem: Problem, result: Result) -> dict[str, Any]:
    """What `sente judge --json` prints. Nothing is cut short, so the input can be saved and run again."""
    outcome = result.outcome
    return {
        "problem": problem.slug,
        "verdict": result.verdict,
        "stage": result.stage,
        "input": outcome and outcome.trial.input,
        "expected": outcome and tidy(outcome.trial.expected) + "\n",
        "actual": outcome and outcome.output,
        "stderr": outcome.run.stderr if outcome else result.compiler_message or None,
        "message": " ".join(account(problem, result).sentences),
        "passed": dict(result.passed),
        "seconds": round(result.slowest, 3),
        "time_limit": round(result.time_limit, 3),
    }
