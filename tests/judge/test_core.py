"""The core, with functions in place of processes."""

from dataclasses import replace

import pytest

from solutions.games.language import speaking
from solutions.judge.core import BRIEF, Effort, Judge
from solutions.judge.inprocess import OwnProgram
from solutions.judge.runs import JudgeError, Run
from solutions.judge.wording import as_json, excerpt, report
from solutions.problems import load
from solutions.problems.model.problem import Problem
from solutions.problems.model.reader import InputError

# No clock can cut these short on a busy machine.
PATIENT = Effort(largest_runs=1, stage_seconds=600, shrink_seconds=600)


def runner(function, seconds=0.0):
    return lambda text, limits: Run(function(text).encode(), seconds=seconds)


def solution(slug):
    return OwnProgram(load(slug).solution).run


def judge(slug, program, effort=PATIENT, **options):
    return Judge(load(slug), runner(solution(slug))).judge(program, effort, **options)


def attempt(slug, name):
    return runner(OwnProgram(load(slug).attempts[name]).run)


def numbers(text):
    return list(map(int, text.split()))


def test_stages_come_in_order_and_the_inputs_are_the_same_every_time():
    def inputs_and_stages():
        seen, stages = [], []
        program = runner(lambda text: seen.append(text) or solution("harlequin")(text))
        assert judge("harlequin", program, progress=lambda stage, *_: stages.append(stage)).verdict == "AC"
        return seen, list(dict.fromkeys(stages))

    first = inputs_and_stages()
    assert first == inputs_and_stages()
    assert first[1] == ["examples", "tiny", "traps", "random", "mid", "largest"]
    assert first[0][2:4] == ["1\n1\n", "1\n2\n"]
    assert len(first[0]) <= 4 + PATIENT.tiny_runs + PATIENT.random_runs + len(load("harlequin").mid_size_inputs()) + 1


def test_total_parity_is_refuted_by_one_apple_of_two_colours():
    found = judge("harlequin", attempt("harlequin", "total_parity")).shown
    assert (found.verdict, found.trial.input, found.trial.expected, found.output) == (
        "WA",
        "2\n1\n1\n",
        "first",
        "second",
    )


def test_failed_example_still_gives_the_smallest_input():
    result = judge("harlequin", runner(lambda text: "first"))
    assert (result.stage, result.number, result.shown.trial.input) == ("examples", 2, "1\n2\n")


def test_failure_on_a_larger_input_is_shrunk_without_the_brute_force(monkeypatch):
    problem, brute_force = load("harlequin"), Problem.brute_force
    small = {*problem.tiny_cases(), *problem.random_cases(200)}

    def guarded(self, case):
        assert case in small
        return brute_force(self, case)

    monkeypatch.setattr(Problem, "brute_force", guarded)
    overflows = runner(lambda text: "?" if max(numbers(text)[1:]) > 10**6 else solution("harlequin")(text))
    result = judge("harlequin", overflows)
    assert (result.stage, result.shown.trial.input) == ("mid", "1\n1000001\n")


def test_pinned_counterexample_is_run():
    result = judge("switches", attempt("switches", "float_temperatures"), BRIEF)
    assert (result.verdict, result.stage) == ("WA", "pinned")


def test_known_wrong_approach_is_refuted_whatever_the_budget():
    result = judge("harlequin", attempt("harlequin", "total_parity"), replace(BRIEF, tiny_runs=0))
    assert (result.verdict, result.stage) == ("WA", "traps")


def test_any_right_answer_passes_with_crlf_and_trailing_spaces():
    problem = load("switches")

    def last_answer(text):
        return max(problem.brute_force(problem.read(text)[0])).replace("\n", " \r\n") + "\t\r\n\r\n"

    tested = Judge(problem, runner(solution("switches")))
    result = tested.try_input(runner(last_answer), "3\n1 -1\n1 -1\n0 0\n")
    assert result.verdict == "AC"
    assert result.shown.output.split() != result.shown.trial.expected.split()
    assert tested.try_input(runner(lambda text: "Left 4\nRight 1"), "3\n1 -1\n1 -1\n0 0\n").verdict == "WA"


@pytest.mark.parametrize("change", [" {}".format, "\n{}".format, str.upper, "{0}\n{0}".format, lambda text: ""])
def test_other_differences_are_wrong(change):
    assert judge("harlequin", runner(lambda text: change(solution("harlequin")(text))), BRIEF).verdict == "WA"


def test_bytes_that_are_not_utf8_are_wa():
    result = judge("switches", lambda text, limits: Run(b"\xff\xfe"), BRIEF)
    shown = report(load("switches"), result)
    assert result.verdict == "WA"
    assert "The output is not UTF-8." in shown.sentences
    assert shown.blocks[2] == ("Your output", "\\xff\\xfe")


def test_one_wrong_case_is_taken_out_of_its_batch():
    result = judge("circle_game", attempt("circle_game", "open_circle"))
    assert (result.shown.trial.input, result.passes_alone) == ("1\n1 1\n", False)


def test_state_that_leaks_between_cases_is_shown_with_two_cases():
    def keeps_the_largest_radius(text):
        count, *rest = numbers(text)
        radii = [max(rest[0 : 2 * index + 1 : 2]) for index in range(count)]
        return solution("circle_game")(load("circle_game").write(list(zip(radii, rest[1::2], strict=True))))

    result = judge("circle_game", runner(keeps_the_largest_radius))
    assert (result.shown.trial.input, result.passes_alone) == ("2\n2 1\n1 1\n", True)
    assert "carry over" in report(load("circle_game"), result).sentences[-1]


def taking(seconds, slug="harlequin", above=0):
    """A right program that takes this long on inputs of more than `above` characters."""

    def run(text, limits):
        needed = seconds if len(text) > above else 0
        fault = "TLE" if needed > limits.seconds else None
        return Run(solution(slug)(text).encode(), seconds=min(needed, limits.seconds), fault=fault)

    return run


@pytest.mark.parametrize("above", [0, 10**5])
@pytest.mark.parametrize(
    ("solution_takes", "scale", "program_takes", "verdict", "limit"),
    [(0.1, 1, 1.9, "AC", 2), (0.1, 1, 3, "TLE", 2), (1, 1, 4.5, "AC", 5), (1, 1, 5.5, "TLE", 5), (1, 3, 5.5, "AC", 6)],
)
def test_time_limit_is_the_stated_one_or_five_times_the_solution(
    above, solution_takes, scale, program_takes, verdict, limit
):
    problem = load("harlequin")
    tested = Judge(problem, taking(solution_takes, above=above), scale)
    result = tested.judge(taking(program_takes, above=above), replace(BRIEF, largest_runs=1))
    assert (result.verdict, result.time_limit) == (verdict, limit)
    warned = "more than the stated limit of 2 s" in " ".join(report(problem, result).sentences)
    assert warned == (verdict == "AC" and program_takes > 2)


def test_an_ac_that_took_much_memory_says_so():
    def greedy(text, limits):
        return Run(solution("harlequin")(text).encode(), megabytes=300)

    result = judge("harlequin", greedy, replace(BRIEF, largest_runs=0))
    assert "It used 300 MB" in report(load("harlequin"), result).sentences[-1]


def test_no_verdict_names_an_input():
    problem = load("harlequin")
    result = judge("harlequin", taking(9, above=10**5), BRIEF)
    assert (result.verdict, result.stage) == ("TLE", "largest")
    said = str(as_json("harlequin", problem, result))
    assert not any(name in said for name in problem.larger_inputs.LARGEST)


@pytest.mark.parametrize(("any_case", "verdict"), [(False, "WA"), (True, "AC")])
def test_letter_case_counts_unless_the_original_judge_ignores_it(any_case, verdict):
    problem = load("harlequin")
    lenient = replace(problem, spec=replace(problem.spec, any_case=any_case))
    shouting = runner(lambda text: solution("harlequin")(text).upper())
    assert Judge(lenient, shouting).judge(shouting, replace(BRIEF, largest_runs=1)).verdict == verdict


def test_a_broken_solution_misjudges_nobody(tmp_path):
    problem = replace(load("harlequin"))
    broken = tmp_path / "solution.py"
    broken.write_text(problem.solution.source.replace("in apples)", "in apples[:10])"))
    vars(problem)["programs"] = (replace(problem.solution, path=broken),)
    tested, effort = Judge(problem, runner(str)), replace(BRIEF, largest_runs=0)
    assert tested.judge(runner(solution("harlequin")), effort).verdict == "AC"
    result = tested.judge(runner(OwnProgram(problem.solution).run), effort)
    with pytest.raises(JudgeError, match="no longer gives its pinned answers"):
        report(problem, result)


def test_program_that_is_slow_to_start_gets_fewer_inputs():
    result = judge("harlequin", runner(solution("harlequin"), seconds=1.5), Effort(largest_runs=0))
    assert result.verdict == "AC"
    assert result.passed["tiny"] <= 6


def test_broken_reference_is_not_blamed_on_the_program():
    with pytest.raises(JudgeError, match="own solution does not run"):
        Judge(load("harlequin"), lambda text, limits: Run(b"", fault="RE")).judge(taking(9))


def test_pasted_input_reaches_the_program_clean():
    tested = Judge(load("harlequin"), runner(solution("harlequin")))
    result = tested.try_input(runner(str), "\ufeff\r\n２\r\n\r\n１　\r\n 2")
    assert result.shown.output == "2\n1\n2\n"
    with pytest.raises(InputError, match="line 3: a_i = 0 breaks the constraint 1 ≤ a_i"):
        tested.try_input(runner(str), "2\n1\n0\n")


def test_report_is_in_japanese_too():
    result = judge("harlequin", runner(lambda text: "first"))
    with speaking("ja"):
        shown = report(load("harlequin"), result)
    assert (shown.title, shown.blocks[0]) == ("不正解", ("入力", "1\n2"))


def test_excerpt_is_short_and_spells_out_control_characters():
    assert excerpt("\x1b[2J\x00é\r\n") == "\\x1b[2J\\x00é"
    assert excerpt("1\n" * 100).endswith("1\n… (120 more characters)")


def doubted_above(size, otherwise):
    return lambda text, limits: (
        Run(b"", fault="RE", doubt="Too deep.") if len(text) > size else Run(otherwise(text).encode())
    )


def test_a_failure_that_the_browser_may_have_caused_gets_no_verdict():
    result = judge("harlequin", doubted_above(1000, solution("harlequin")), BRIEF)
    assert (result.verdict, result.stage) == ("?", "mid")
    assert report(load("harlequin"), result).sentences[0] == "Too deep."
    assert result.passed["examples"] == 2


def test_an_undecided_input_hides_no_wrong_answer_on_a_later_one():
    result = judge("harlequin", doubted_above(len("2\n1\n1\n"), lambda text: "first"), BRIEF)
    assert (result.verdict, result.shown.trial.input) == ("WA", "1\n2\n")


def test_a_doubt_does_not_count_against_a_right_answer():
    right = solution("harlequin")
    assert judge("harlequin", lambda text, limits: Run(right(text).encode(), doubt="Narrow."), BRIEF).verdict == "AC"
