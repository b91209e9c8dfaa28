"""Judge a program against a reader's own rules. Their constraints are unknown, so no input is ever invented."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from random import Random

from solutions.games.language import tr
from solutions.judge.core import Spread, one_by_one
from solutions.judge.exchange import Trial, TrialResult, exchange
from solutions.judge.own_game import OwnGame, WrittenCase
from solutions.judge.result import Progress, Result, Stage
from solutions.judge.runs import Runner

SECONDS_A_RUN = 5
SMALLEST_FIRST = 300
RANDOM_DRAWS = 300
DRAWS_FOR_A_SMALLER_ONE = 3000


@dataclass(frozen=True)
class Patience:
    """Seconds by the clock."""

    tiny: float = 60
    random: float = 20
    shrinking: float = 15


PATIENCE = Patience()


def stress(
    game: OwnGame,
    program: Runner,
    progress: Progress = lambda *_: None,
    spread: Spread = one_by_one,
    patience: Patience = PATIENCE,
) -> Result:
    """Raises RulesError for a fault in the rules."""
    result, rng, tiny = Result(time_limit=SECONDS_A_RUN), Random(0), game.tiny_cases()
    passed: set[str] = set()

    def run(trial: Trial) -> TrialResult:
        return exchange(program, trial, SECONDS_A_RUN)

    def first_failure(stage: Stage, cases: Sequence[WrittenCase], seconds: float) -> TrialResult | None:
        untried = [each for each in cases if each.text not in passed]
        deadline = time.monotonic() + seconds
        with closing(spread(run, map(game.trial, untried))) as results:
            for done in range(len(untried)):
                progress(stage, done, len(untried))
                tried = next(results)
                result.record(tried.run)
                if tried.verdict == "?" and stage == "shrinking":
                    continue
                if tried.verdict != "AC":
                    return tried
                passed.add(tried.trial.input)
                if stage != "shrinking":
                    result.passed[stage] += 1
                if time.monotonic() > deadline:
                    break
        return None

    def smallest(stage: Stage, failure: TrialResult) -> Result:
        if failure.verdict == "?":
            return replace(result, verdict="?", stage=stage, shown=failure)
        size = WrittenCase(None, failure.trial.input).size
        drawn = game.random_cases(rng, DRAWS_FOR_A_SMALLER_ONE) if stage == "random" else []
        smaller = sorted((each for each in (*tiny, *drawn) if each.size < size), key=lambda each: each.size)
        found = None if failure.run.unrelated_to_input else first_failure("shrinking", smaller, patience.shrinking)
        shown = found or failure
        advice = format_advice() if not passed and (shown.verdict != "WA" or not shown.output.strip()) else ""
        return replace(result, verdict=shown.verdict, stage=stage, shown=shown, shrunk=bool(found), advice=advice)

    # The rest are shuffled, so that they are a fair sample if time runs out.
    rest = tiny[SMALLEST_FIRST:]
    for cases in (tiny[:SMALLEST_FIRST], rng.sample(rest, len(rest))):
        if failure := first_failure("tiny", cases, patience.tiny / 2):
            return smallest("tiny", failure)
    untried = len(tiny) - len(passed)
    if failure := first_failure("random", game.random_cases(rng, RANDOM_DRAWS), patience.random):
        return smallest("random", failure)
    return replace(result, advice=what_is_left(untried))


def format_advice() -> str:
    return tr(
        "It passed no input at all. Does write() give what it reads, with the number of cases if the input starts with one?",
        "1 つも通っていません。write() の形式はプログラムと合っていますか。入力の先頭にケース数がある問題では、それも書き出してください。",
    )


def what_is_left(untried: int) -> str:
    cut = tr(
        f"Time ran out with {untried:,} tiny cases untried. ",
        f"時間切れのため、小さい入力のうち {untried:,} 個は試していません。",
    )
    return (cut if untried else "") + tr(
        "These inputs are small, so they say nothing about overflow or speed.",
        "小さい入力だけなので、オーバーフローや実行時間は確かめられていません。",
    )
