"""A result in words. The terminal and the page both show exactly this, as plain text."""

from dataclasses import dataclass
from typing import Any

from solutions.games.language import tr
from solutions.judge.compare import first_difference, tidy
from solutions.judge.exchange import TrialResult
from solutions.judge.result import Result, Stage
from solutions.judge.runs import MEGABYTE, MEMORY_LIMIT
from solutions.judge.verdicts import Verdict, title_of
from solutions.problems import Problem

USUAL_MEMORY_MB = 256
SHOWN_LINES = 40
SHOWN_CHARACTERS = 2000

STAGES: dict[Stage, tuple[str, str]] = {
    "examples": ("Examples", "入力例"),
    "pinned": ("Known counterexamples", "既知の反例"),
    "tiny": ("Tiny inputs", "小さい入力"),
    "traps": ("Common traps", "間違えやすい入力"),
    "random": ("Random inputs", "ランダムな入力"),
    "mid": ("Mid-size and extreme inputs", "中規模・境界の入力"),
    "largest": ("Largest inputs", "最大の入力"),
    "shrinking": ("Looking for a smaller input", "より小さい反例を探索中"),
    "own": ("Your input", "指定した入力"),
}


@dataclass(frozen=True)
class Report:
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
        "examples": (f"example {result.number}", f"入力例 {result.number} "),
        "pinned": ("a known counterexample", "既知の反例"),
        "tiny": ("a tiny input", "小さい入力"),
        "traps": ("a small input", "小さい入力"),
        "random": ("a random input", "ランダムな入力"),
        "mid": ("a mid-size or extreme input", "中規模・境界の入力"),
        "largest": ("one of the largest inputs", "最大の入力"),
    }
    place = tr(*places[str(result.stage)])
    if result.shrunk:
        return tr(
            f"It first failed on {place}. Below is the smallest failing input that the judge found.",
            f"最初に失敗したのは{place}です。以下は、見つかった中で最小の反例です。",
        )
    return tr(f"It failed on {place}.", f"{place}で失敗しました。")


def causes(result: Result, tried: TrialResult) -> list[str]:
    said = [tried.run.note]
    if result.verdict == "TLE":
        said.append(tr(f"The time limit is {result.time_limit:.1f} s.", f"制限時間は {result.time_limit:.1f} 秒です。"))
    if result.verdict == "MLE":
        limit = MEMORY_LIMIT // MEGABYTE
        said.append(tr(f"The memory limit is {limit} MB.", f"メモリ制限は {limit} MB です。"))
    if result.verdict == "OLE":
        said.append(tr("It printed far more than the answer needs.", "答えに必要な量を大きく超えて出力しました。"))
    if result.verdict == "WA" and tried.trial.expected.count("\n") >= 5:
        line = first_difference(tried.output, tried.trial.expected) + 1
        said.append(tr(f"The first difference is on line {line}.", f"最初に食い違うのは {line} 行目です。"))
    if result.passes_alone:
        said.append(
            tr(
                "Each of these cases passes on its own. Does something carry over from one case to the next?",
                "どのケースも単独なら正解します。前のケースの状態が残っていないか確認してください。",
            )
        )
    return list(filter(None, said))


def warnings(problem: Problem | None, result: Result) -> list[str]:
    """What passes here, but may not on the real judge."""
    said = []
    if problem and result.slowest > (stated := problem.spec.seconds):
        said.append(
            tr(
                f"That is more than the stated limit of {stated:g} s: a judge no faster than this machine would give TLE.",
                f"問題の制限時間 {stated:g} 秒は超えています。ジャッジの速さがこの環境と同じなら TLE になります。",
            )
        )
    if result.megabytes > USUAL_MEMORY_MB:
        said.append(
            tr(
                f"It used {result.megabytes:.0f} MB, and many judges allow only {USUAL_MEMORY_MB} MB.",
                f"メモリを {result.megabytes:.0f} MB 使いました。制限が {USUAL_MEMORY_MB} MB のジャッジでは MLE になります。",
            )
        )
    return said


def blocks(problem: Problem | None, tried: TrialResult) -> list[tuple[str, str]]:
    if tried.dialogue:
        game = (tr("The game", "やり取り"), visible(tried.dialogue.transcript()))
        return [(tr("Input", "入力"), excerpt(tried.trial.input)), game, *standard_error(tried)]
    expected = (
        tr("One right output", "正しい出力の一例")
        if problem and problem.checker
        else tr("Expected output", "期待される出力")
    )
    shown = [
        (tr("Input", "入力"), excerpt(tried.trial.input)),
        (expected, excerpt(tried.trial.expected)),
        (tr("Your output", "実際の出力"), excerpt(tried.output) or tr("(nothing)", "（出力なし）")),
    ]
    return shown + standard_error(tried)


def standard_error(tried: TrialResult) -> list[tuple[str, str]]:
    text = tried.run.stderr
    return [(tr("Standard error", "標準エラー出力"), excerpt(text, from_end=True))] if text.strip() else []


def report(problem: Problem | None, result: Result) -> Report:
    """`problem` is None for a reader's own game."""
    title, tried = title_of(result.verdict), result.shown
    advice = [result.advice] if result.advice else []
    if result.verdict == "CE" or result.compiler_message:
        return Report(result.verdict, title, advice, [(tr("Message", "メッセージ"), excerpt(result.compiler_message))])
    timing = tr(
        f"The slowest run took {result.slowest:.2f} s of the {result.time_limit:.1f} s allowed.",
        f"実行時間は最大 {result.slowest:.2f} 秒でした（制限 {result.time_limit:.1f} 秒）。",
    )
    counts = [f"{tr(*STAGES[stage]).lower()} {count:,}" for stage, count in result.passed.items()]
    if tried is None:
        passed = tr(f"Passed: {', '.join(counts)}.", f"すべて通りました（{'、'.join(counts)}）。")
        return Report("AC", title, [passed, timing, *warnings(problem, result), *advice], [])
    if tried.run.unrelated_to_input:
        return Report(result.verdict, title, [tried.run.doubt or tried.run.note], standard_error(tried))
    if result.verdict == "?":
        passed = tr(f"It did pass: {', '.join(counts)}.", f"通った入力：{'、'.join(counts)}。") if counts else ""
        return Report("?", title, list(filter(None, [tried.run.doubt, passed])), blocks(problem, tried))
    if result.stage != "own":
        return Report(result.verdict, title, [where(result), *causes(result, tried), *advice], blocks(problem, tried))
    if result.verdict == "AC":
        title = tr("Right on this input", "この入力では正解")
    took = tr(f"It ran for {result.slowest:.2f} s.", f"実行時間は {result.slowest:.2f} 秒でした。")
    return Report(result.verdict, title, [took, *causes(result, tried)], blocks(problem, tried)[1:])


def as_json(name: str, problem: Problem | None, result: Result) -> dict[str, Any]:
    """What `sente judge --json` prints. Nothing is cut short, so the input can be saved and run again."""
    tried = result.shown
    return {
        "problem": name,
        "verdict": result.verdict,
        "stage": result.stage,
        "input": tried and tried.trial.input,
        "expected": tidy(tried.trial.expected) + "\n" if tried and not tried.dialogue else None,
        "transcript": tried and tried.dialogue and tried.dialogue.lines,
        "actual": tried and tried.output,
        "stderr": tried.run.stderr if tried else result.compiler_message or None,
        "message": " ".join(report(problem, result).sentences),
        "passed": dict(result.passed),
        "seconds": round(result.slowest, 3),
        "time_limit": round(result.time_limit, 3),
        "megabytes": round(result.megabytes),
    }
