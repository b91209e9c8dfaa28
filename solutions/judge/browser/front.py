"""Answer the page's requests. The worker calls `Front.answer` with JSON and gets JSON back."""

import builtins
import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from solutions.games import GameError
from solutions.games.language import tr
from solutions.judge.browser import TIME_SCALE
from solutions.judge.browser.lab import Gallery, Piece, show_findings, show_value
from solutions.judge.browser.runner import Interpreter, Namespace, compiled
from solutions.judge.core import Effort, Judge, Result, Stage
from solutions.judge.runs import MEGABYTE, CompileError, JudgeError, Limits, Run, Runner
from solutions.judge.wording import STAGES, VERDICTS, account, excerpt, visible
from solutions.problems import load
from solutions.problems.kit.reader import InputError

# No process is started, so far more inputs fit. The heap never shrinks, so a blow-up is not repeated.
EFFORT = Effort(tiny_runs=1000, random_runs=200, stage_seconds=5, shrink_seconds=3, shrinks_mle=False)
LAB_LIMITS = Limits(seconds=30, output=MEGABYTE // 4)
DRAWING_ROOM = 4 * MEGABYTE


class Front:
    def __init__(self, post: Callable[[str], None], heap_size: Callable[[], int]) -> None:
        self._post = post
        self._interpreter = Interpreter(heap_size)
        self._judges: dict[str, Judge] = {}

    def answer(self, message: str) -> str:
        request = json.loads(message)
        reply: dict[str, Any]
        try:
            if "slug" in request:
                reply = {"account": self._verdict(request["slug"], request["source"], request.get("input"))}
            else:
                reply = {"pieces": self._experiment(request["kind"], request["source"])}
        except (InputError, JudgeError, CompileError) as error:
            reply = {"pieces": [("error", excerpt(str(error)))]}
        return json.dumps(reply)

    def _tell(self, **message: object) -> None:
        self._post(json.dumps(message))

    def _watched(self, source: str, then: Callable[[Namespace], None] | None = None) -> Runner:
        """The page hears of each run, so that it can give the verdict if this interpreter hangs or dies."""
        code = compiled(source)

        def run(text: str, limits: Limits) -> Run:
            self._tell(type="running", seconds=limits.seconds, input=excerpt(text))
            done = self._interpreter.run(code, text, limits, then)
            self._tell(type="ran")
            return done

        return run

    def _verdict(self, slug: str, source: str, text: str | None) -> dict[str, Any]:
        problem = load(slug)
        if slug not in self._judges:
            solution = compile(problem.solution.read_bytes(), "solution", "exec")
            self._judges[slug] = Judge(problem, lambda *given: self._interpreter.run(solution, *given), TIME_SCALE)
        judge = self._judges[slug]

        def report(stage: Stage, done: int, total: int) -> None:
            if total < 50 or done % 10 == 0:
                self._tell(type="progress", label=tr(*STAGES[stage]), done=done, total=total)

        try:
            program = self._watched(source)
            result = judge.judge(program, EFFORT, report) if text is None else judge.try_input(program, text)
        except CompileError as error:
            result = Result("CE", compiler_message=str(error))
        return asdict(account(problem, result))

    def _experiment(self, kind: str, source: str) -> list[Piece]:
        gallery = Gallery(lambda: self._interpreter.streams.stdout.stat().st_size, DRAWING_ROOM)
        complaints: list[str] = []

        def conclude(program: Namespace) -> None:
            try:
                if kind == "lab":
                    show_findings(program)
                elif kind == "value":
                    show_value(source)
            except GameError as error:
                complaints.append(excerpt(str(error)))

        vars(builtins)["display"] = gallery.display
        try:
            run = self._watched("" if kind == "value" else source, conclude)("", LAB_LIMITS)
        finally:
            del vars(builtins)["display"]
        if run.fault and run.fault != "RE":
            complaints.append(tr(*VERDICTS[run.fault]))
        complaints += filter(None, [run.note, excerpt(run.stderr, from_end=True)])
        shorten = excerpt if run.fault == "OLE" else visible
        pieces = [(kind, shorten(text) if kind == "text" else text) for kind, text in gallery.pieces(run.stdout)]
        return pieces + ([("error", "\n".join(complaints))] if complaints else [])
