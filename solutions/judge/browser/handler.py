"""Answer the page's requests. The worker calls `RequestHandler.answer` with JSON and gets JSON back."""

import builtins
import json
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import cache, partial

from solutions.games import SlowTableWarning
from solutions.games.language import tr
from solutions.judge.browser import TIME_SCALE
from solutions.judge.browser.calculator import show_value
from solutions.judge.browser.cpp.program import SOURCE, CppProgram, Toolbox
from solutions.judge.browser.doubts import source_doubt
from solutions.judge.browser.failures import GAME, PROGRAM, complaint, pypy_note, terminal_note
from solutions.judge.browser.findings import Findings
from solutions.judge.browser.gallery import Gallery, Piece
from solutions.judge.browser.runner import Interpreter, Namespace, compiled
from solutions.judge.core import Effort, Judge
from solutions.judge.own_game import Guard, OwnGame, RulesError
from solutions.judge.result import Result, Stage
from solutions.judge.runs import MEGABYTE, CompileError, Feed, JudgeError, Limits, Run, Runner, silence_note
from solutions.judge.stress import Patience, stress
from solutions.judge.verdicts import TITLES, title_of
from solutions.judge.wording import STAGES, Report, excerpt, report, visible
from solutions.problems import Problem, load
from solutions.problems.model.reader import InputError

# No process is started, so far more inputs fit. The heap never shrinks, so a blow-up is not repeated.
EFFORT = Effort(
    tiny_runs=1000, random_runs=200, stage_seconds=5, shrink_seconds=3, shrinks_mle=False, skips_cpp_only=True
)
CPP_EFFORT = replace(EFFORT, skips_cpp_only=False)
LAB_LIMITS = Limits(seconds=30, output=MEGABYTE // 4)
PATIENCE = Patience(tiny=20, random=8, shrinking=5)
SECONDS_A_CALL = 10  # of a function in the reader's rules
STRESS_EXAMPLE = """
def tiny(): return list(table.values)
def write(heap): return f"{heap}\\n"
def answer(heap): return "First" if table[heap] else "Second"
"""
DRAWING_ROOM = 4 * MEGABYTE


class RequestHandler:
    def __init__(self, post: Callable[[str], None], heap_size: Callable[[], int]) -> None:
        self._post = post
        self._interpreter = Interpreter(heap_size, self._warn)
        self._judges: dict[tuple[str, bool], Judge] = {}
        warnings.simplefilter("error", SlowTableWarning)  # It would only run into the time limit.

    def answer(self, message: str, toolbox: Toolbox | None = None) -> str:
        """With a toolbox, the program is in C++."""
        request = json.loads(message)
        command = f"sente judge {request['slug']}" if "slug" in request else f"sente stress {GAME}"
        elsewhere = terminal_note(command, SOURCE if toolbox else PROGRAM)
        too_slow = elsewhere if toolbox else pypy_note(command)
        titles = {verdict: title_of(verdict) for verdict in TITLES}
        self._tell(type="started", titles=titles, tooSlow=too_slow, elsewhere=elsewhere)
        try:
            if "kind" in request:
                return json.dumps({"pieces": self._experiment(request["kind"], request["source"])})
            if "game" in request:
                verdict = self._stress(request["game"], request["source"], toolbox)
            else:
                verdict = self._verdict(request["slug"], request["source"], request.get("input"), toolbox)
        except (InputError, JudgeError, CompileError) as error:
            return json.dumps({"pieces": [("error", excerpt(str(error)))]})
        if verdict.verdict == "TLE" and silence_note() not in verdict.sentences:  # No faster Python ends a deadlock.
            verdict.sentences.append(too_slow)
        if verdict.verdict == "?":
            verdict.sentences.append(elsewhere)
        return json.dumps({"report": asdict(verdict)})

    def _tell(self, **message: object) -> None:
        self._post(json.dumps(message))

    def _warn(self, verdict: str, note: str) -> None:
        self._tell(type="failing", verdict=verdict, note=note)

    def _progress(self, stage: Stage, done: int, total: int) -> None:
        if total < 50 or done % 10 == 0:
            self._tell(type="progress", label=tr(*STAGES[stage]), done=done, total=total)

    @contextmanager
    def _watched(self, seconds: float, text: str | None = None) -> Iterator[None]:
        """The page hears of each run, so that it can say what happened if this interpreter hangs or dies.

        `text` is the input of a program that is being judged. Other code gets no verdict.
        """
        self._tell(type="running", seconds=seconds, input=text if text is None else excerpt(text))
        yield
        self._tell(type="ran")

    def _runner(self, source: str, toolbox: Toolbox | None) -> Runner:
        program = self._program(source, toolbox)

        def run(text: Feed, limits: Limits) -> Run:
            with self._watched(limits.seconds, str(text)):
                return program(text, limits)

        return run

    def _program(self, source: str, toolbox: Toolbox | None) -> Runner:
        if toolbox:
            self._tell(type="compiling")
            program = CppProgram(toolbox, source)
            self._tell(type="ran")
            return program
        return partial(self._interpreter.run, compiled(source), doubt=source_doubt(source))

    def _judge(self, problem: Problem, toolbox: Toolbox | None) -> Judge:
        """The site's solution in the same language is compiled only if a time limit has to be checked against it."""

        @cache
        def reference() -> Runner:
            if toolbox:
                return self._program(next(each.source for each in problem.solutions if each.language == "cpp"), toolbox)
            return partial(self._interpreter.run, compile(problem.solution.source, "solution", "exec"))

        key = problem.slug, bool(toolbox)
        if key not in self._judges:
            self._judges[key] = Judge(problem, lambda text, limits: reference()(text, limits), TIME_SCALE)
        return self._judges[key]

    def _verdict(self, slug: str, source: str, text: str | None, toolbox: Toolbox | None) -> Report:
        problem = load(slug)
        judge, effort = self._judge(problem, toolbox), CPP_EFFORT if toolbox else EFFORT
        try:
            program = self._runner(source, toolbox)
            result = judge.judge(program, effort, self._progress) if text is None else judge.try_input(program, text)
        except CompileError as error:
            result = Result.not_compiled(error)
        verdict = report(problem, result)
        # The report warns of this, and TLE is far less likely than it sounds.
        if text is None and result.verdict == "AC" and result.slowest > problem.spec.seconds and not toolbox:
            verdict.sentences.append(pypy_note(f"sente judge {slug}"))
        return verdict

    def _stress(self, rules: str, source: str, toolbox: Toolbox | None) -> Report:
        """The rules are one long run, and each run of the program is inside it."""
        outcomes: list[Result | JudgeError] = []
        try:
            program = self._runner(source, toolbox)
        except CompileError as error:
            return report(None, Result.not_compiled(error))

        def hosted(text: Feed, limits: Limits) -> Run:
            run = program(text, limits)
            self._interpreter.streams.attach("")  # The program may have closed them.
            self._tell(type="running", seconds=LAB_LIMITS.seconds, input=None)
            return run

        def test(names: Namespace) -> None:
            try:
                game = own_game(names, lambda: self._interpreter.within(SECONDS_A_CALL))
                outcomes.append(stress(game, hosted, self._progress, patience=PATIENCE))
            except JudgeError as error:
                outcomes.append(error)

        try:
            code = compiled(rules, GAME)
        except CompileError as error:
            raise RulesError(GAME, None, str(error).strip()) from None
        with self._watched(LAB_LIMITS.seconds):
            run = self._interpreter.run(code, "", LAB_LIMITS, test, hosts=True)
        if not outcomes:
            ended = tr("It ends itself. Remove the call of exit().", "途中で終了しています。exit() を消してください。")
            raise RulesError(GAME, None, complaint(over_a_limit(run), run.stderr) if run.fault else ended)
        if isinstance(outcomes[0], JudgeError):
            raise outcomes[0]
        return report(None, outcomes[0])

    def _experiment(self, kind: str, source: str) -> list[Piece]:
        gallery = Gallery(lambda: self._interpreter.streams.stdout.stat().st_size, DRAWING_ROOM)
        findings = Findings(self._interpreter.within)

        def conclude(program: Namespace) -> None:
            if kind == "lab":
                for section in findings.gather(program):
                    self._tell(type="interim", pieces=findings.pieces(under_way=section))
            elif kind == "value":
                show_value(source)

        code = compiled("" if kind == "value" else source, GAME if kind == "lab" else PROGRAM)
        vars(builtins)["display"] = gallery.display
        try:
            with self._watched(LAB_LIMITS.seconds):
                run = self._interpreter.run(code, "", LAB_LIMITS, conclude)
        finally:
            del vars(builtins)["display"]
        shorten = excerpt if run.fault == "OLE" else visible
        printed: list[Piece] = [
            (sort, shorten(text) if sort == "text" else text) for sort, text in gallery.pieces(run.stdout)
        ]
        trouble = complaint(over_a_limit(run), run.stderr)
        errors: list[Piece] = [("error", trouble)] if trouble else []
        return [*errors, *findings.pieces(printed)] if kind == "lab" else [*printed, *errors]


def own_game(names: Namespace, guard: Guard) -> OwnGame:
    try:
        return OwnGame(names, GAME, guard)
    except RulesError as error:  # A function is missing, as in any draft that was written only for its table.
        advice = tr(
            "For a game with one heap, the rules would end like this:",
            "山が 1 つのゲームなら、ルールの末尾に次のように書きます。",
        )
        raise JudgeError(f"{error}\n\n{advice}\n{STRESS_EXAMPLE}") from None


def over_a_limit(run: Run) -> str:
    """The run's note, under the name of the limit that it broke."""
    if not run.fault or run.fault == "RE":
        return run.note
    advice = tr(
        "If the search is too large, use smaller ranges. Otherwise look for a loop that never ends.",
        "探索が大きすぎる場合は範囲を狭めてください。そうでなければ、終わらないループがないか確かめてください。",
    )
    return "\n".join(filter(None, [title_of(run.fault), advice * (run.fault != "OLE"), run.note]))
