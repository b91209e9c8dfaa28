"""The contest templates agree with the library: as they stand, and with other games written into them."""

import random
from functools import reduce
from itertools import product
from operator import xor

import pytest

from solutions.games import CyclicSolver, Outcome, ScoreSolver, Solver, SplitSolver, octal, subtraction
from solutions.site.checks.native import STRICT
from tests.examples.pasted import MARK, TEMPLATES, Pasted, output_of, run

NAMES = sorted(path.stem for path in TEMPLATES.glob("[a-z]*.py"))
both = pytest.mark.parametrize("suffix", ["py", "cpp"])
# Each further game is one more compilation.
both_in_a_sweep = pytest.mark.parametrize("suffix", ["py", pytest.param("cpp", marks=pytest.mark.sweep)])


def test_every_template_is_in_both_languages():
    assert NAMES == sorted(path.stem for path in TEMPLATES.glob("*.cpp")) != []


@both
@pytest.mark.parametrize("name", NAMES)
def test_one_function_is_marked(name, suffix):
    template = Pasted(name, suffix)
    assert template.source.count(MARK) == 1
    assert MARK not in template.function(py="", cpp="").source


@pytest.mark.parametrize("name", NAMES)
def test_a_judge_s_python_prints_the_same(name, pypy):
    template = Pasted(name, "py")
    assert output_of([pypy, "-I", "-c", template.source]).splitlines() == template.lines()


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_no_name_clashes_with_a_contestant_s_usual_first_lines(name):
    template = Pasted(name, "cpp")
    expected = template.lines()
    headers = "algorithm array bitset deque functional iomanip map numeric queue random set stack string tuple"
    includes = "".join(f"#include <{header}>\n" for header in headers.split())
    template.source = f"{includes}using namespace std;\n{template.source}"
    assert output_of(template.command(("-std=c++20",))).splitlines() == expected


def loss_table(solver):
    return [[str(x), *("." if solver.wins((x, y)) else "L" for y in range(10))] for x in range(10)]


def printed_table(template):
    header, *rows = map(str.split, template.lines())
    assert header[1:] == [str(y) for y in range(10)]
    return rows


def taking(steps):
    return lambda heaps: [(heaps[0] - a, heaps[1] - b) for a, b in steps if a <= heaps[0] and b <= heaps[1]]


@both
def test_win_lose_as_it_stands(suffix):
    moves = taking([(1, 0), (2, 0), (0, 1), (0, 2), (1, 1)])
    assert printed_table(Pasted("win_lose", suffix)) == loss_table(Solver(moves))


@both_in_a_sweep
@pytest.mark.parametrize("misere", [False, True])
def test_win_lose_with_only_the_marked_function_changed(suffix, misere):
    template = Pasted("win_lose", suffix).constant("LAST_MOVE_LOSES", py=f"{misere}", cpp=f"{misere};".lower())
    template.function(
        py="""
        def moves(position):
            x, y = position
            return [(x - k, y) for k in range(1, x + 1)] + [(x - k, y - 2 * k) for k in range(1, min(x, y // 2) + 1)]
        """,
        cpp="""
        std::vector<Position> moves(const Position& position) {
            auto [x, y] = position;
            std::vector<Position> options;
            for (int k = 1; k <= x; k++) {
                options.push_back({x - k, y});
                if (2 * k <= y) options.push_back({x - k, y - 2 * k});
            }
            return options;
        }""",
    )
    moves = taking([step for k in range(1, 10) for step in ((k, 0), (k, 2 * k))])
    assert printed_table(template) == loss_table(Solver(moves, misere=misere))


@both_in_a_sweep
def test_win_lose_with_strings_as_positions(suffix):
    template = Pasted("win_lose", suffix).constant("Position", py="str", cpp="std::string;")
    template.function(
        py="""
        def moves(row):
            return (row[:i] + "ba" + row[i + 2 :] for i in range(len(row)) if row[i : i + 2] in ("ab", "aa"))
        """,
        cpp="""
        std::vector<Position> moves(const Position& row) {
            std::vector<Position> options;
            for (std::size_t i = 0; i + 1 < row.size(); i++) {
                if (row[i] == 'a') options.push_back(Position(row).replace(i, 2, "ba"));
            }
            return options;
        }""",
    ).main(
        py="def main():\n    for row in open(0): print(int(wins(row.strip())))",
        cpp="int main() { for (Position row; std::cin >> row;) std::cout << wins(row) << '\\n'; }",
    )
    solver = Solver(lambda row: [f"{row[:i]}ba{row[i + 2 :]}" for i, letter in enumerate(row[:-1]) if letter == "a"])
    rows = ["".join(letters) for letters in product("ab", repeat=8)]
    assert template.numbers("\n".join(rows)) == [[solver.wins(row)] for row in rows]


def grundy_output(grundy):
    winner = "First" if grundy(3) ^ grundy(5) ^ grundy(10) else "Second"
    return [" ".join(str(grundy(n)) for n in range(20)), winner]


@both
def test_grundy_as_it_stands(suffix):
    assert Pasted("grundy", suffix).lines() == grundy_output(octal("0.77").grundy)


@both_in_a_sweep
def test_grundy_with_moves_that_leave_no_part_or_three(suffix):
    template = Pasted("grundy", suffix).function(
        py="""
        def moves(n):
            return [[]] * (n % 3 == 1) + [[a, a // 2, n - a - 1] for a in range(1, n)]
        """,
        cpp="""
        std::vector<std::vector<Part>> moves(const Part& n) {
            std::vector<std::vector<Part>> options(n % 3 == 1);
            for (Part a = 1; a < n; a++) options.push_back({a, a / 2, n - a - 1});
            return options;
        }""",
    )
    solver = SplitSolver(lambda n: [()] * (n % 3 == 1) + [(a, a // 2, n - a - 1) for a in range(1, n)])
    assert template.lines() == grundy_output(solver.grundy)


@both
def test_minimax_as_it_stands(suffix):
    solver = ScoreSolver(lambda row: [(sum(row[:k]), row[k:]) for k in (1, 2, 3) if k <= len(row)])
    assert Pasted("minimax", suffix).numbers() == [[solver.score((4, -7, 2, 9, -3, 5, 1, -6))]]


@both_in_a_sweep
def test_minimax_with_pairs_as_positions_and_scores_past_32_bits(suffix):
    template = Pasted("minimax", suffix).constant("Position", py="tuple[int, int]", cpp="std::pair<int, int>;")
    template.function(
        py="""
        def moves(position):
            i, j = position
            return [(cards[i], (i + 1, j)), (cards[j - 1], (i, j - 1))] if i < j else []
        """,
        cpp="""
        std::vector<std::pair<long long, Position>> moves(const Position& position) {
            auto [i, j] = position;
            if (i == j) return {};
            return {{cards[i], {i + 1, j}}, {cards[j - 1], {i, j - 1}}};
        }""",
    ).main(
        py="""
        def main():
            cards[:] = map(int, input().split())
            print(*(score((0, j)) for j in range(len(cards), -1, -1)))
        """,
        cpp="""
        int main() {
            cards.clear();
            for (long long card; std::cin >> card;) cards.push_back(card);
            for (int j = int(cards.size()); j >= 0; j--) std::cout << score({0, j}) << ' ';
        }""",
    )
    rng = random.Random(1)
    cards = tuple(rng.randint(-(10**16), 10**15) for _ in range(40))
    solver = ScoreSolver(lambda row: [(row[0], row[1:]), (row[-1], row[:-1])] if row else [])
    assert template.numbers(" ".join(map(str, cards))) == [[solver.score(cards[:j]) for j in range(40, -1, -1)]]


def analysis(solver, starts):
    depths = {start: "" if solver.depth(start) is None else solver.depth(start) for start in starts}
    return [f"{start} {solver.outcome(start).value} {depth}".strip() for start, depth in depths.items()]


@both
def test_retrograde_as_it_stands(suffix):
    graph = [[], [0, 2], [1], [2, 4], [5], [1, 6], [5]]
    assert Pasted("retrograde", suffix).lines() == analysis(CyclicSolver(graph.__getitem__), range(7))


@both_in_a_sweep
def test_retrograde_on_random_graphs_with_loops_and_repeated_edges(suffix):
    template = Pasted("retrograde", suffix).main(
        py="""
        def main():
            graph[:] = [[int(word) for word in line.split()[1:]] for line in open(0)]
            starts = range(0, len(graph), 3)
            length = analyse(starts)
            print(*(length.get(start, -1) for start in starts))
        """,
        cpp="""
        int main() {
            graph.clear();
            for (int count; std::cin >> count;) {
                for (int& after : graph.emplace_back(count)) std::cin >> after;
            }
            std::vector<Position> starts;
            for (int start = 0; start < int(graph.size()); start += 3) starts.push_back(start);
            auto length = analyse(starts);
            for (int start : starts) std::cout << (length.count(start) ? length[start] : -1) << ' ';
        }""",
    )
    rng = random.Random(1)
    graph = [[v - v % 30 + rng.randrange(30) for _ in range(rng.choice([0, 1, 2, 2, 3, 4]))] for v in range(3000)]
    solver, starts = CyclicSolver(graph.__getitem__), range(0, 3000, 3)
    (lengths,) = template.numbers("\n".join(" ".join(map(str, [len(edges), *edges])) for edges in graph))
    assert {solver.outcome(start) for start in starts} == set(Outcome)
    for start, length in zip(starts, lengths, strict=True):
        expected = (Outcome.DRAW, None) if length < 0 else (Outcome.WIN if length % 2 else Outcome.LOSS, length)
        assert (solver.outcome(start), solver.depth(start)) == expected


def counting_down(name, suffix, start, *, last=0):
    """The only move from n is to n - 1, for one point. With `last=-1`, 0 moves back to `start`."""
    after = f"(n + {start}) % {start + 1}"
    alias, py_move, cpp_move, cpp_type, py_answer, cpp_answer = {
        "win_lose": ("Position", after, after, "Position", "int(wins(n))", "wins(n)"),
        "grundy": ("Part", f"[{after}]", f"{{{after}}}", "std::vector<Part>", "grundy(n)", "grundy(n)"),
        "minimax": ("Position", f"(1, {after})", f"{{1, {after}}}", "std::pair<int, int>", "score(n)", "score(n)"),
        "retrograde": ("Position", after, after, "Position", "analyse([n])[n] % 2", "analyse({n}).at(n) % 2"),
    }[name]
    template = Pasted(name, suffix).constant(alias, py="int", cpp="int;")
    return template.function(
        py=f"def moves(n):\n    return [{py_move}] if n > {last} else []",
        cpp=f"auto moves(int n) {{ std::vector<{cpp_type}> all; if (n > {last}) all.push_back({cpp_move}); return all; }}",
    ).main(
        py=f"def main():\n    n = {start}\n    print({py_answer})",
        cpp=f"int main() {{ int n = {start}; std::cout << {cpp_answer}; }}",
    )


@both_in_a_sweep
@pytest.mark.parametrize("length", [5001, pytest.param(10**6 + 1, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("name", ["win_lose", "grundy", "minimax", "retrograde"])
def test_a_long_game_does_not_overflow_the_stack(name, suffix, length):
    assert output_of(counting_down(name, suffix, length).command(STRICT)).strip() == "1"


@both_in_a_sweep
@pytest.mark.parametrize("name", ["win_lose", "grundy", "minimax"])
def test_a_position_that_comes_back_is_named_as_the_cause(name, suffix):
    done = run(counting_down(name, suffix, 4, last=-1).command(STRICT))
    assert done.returncode != 0
    assert "a position repeats" in done.stderr


def period_report(game):
    found = game.period()
    return [
        f"period {found.period} from n = {found.preperiod}, seen in 2000 values",
        f"if it lasts, n = {10**18} gives {game.grundy(10**18)}",
    ]


@both
def test_period_as_it_stands(suffix):
    assert Pasted("period", suffix).lines() == period_report(subtraction([2, 4, 7]))


def period_of(values, suffix):
    template = Pasted("period", suffix).function(
        py="def value_at(n, values):\n    return int(input())",
        cpp="long long value_at(int, const std::vector<long long>&) { long long x; std::cin >> x; return x; }",
    )
    return template.lines("\n".join(map(str, values)))


@both_in_a_sweep
def test_the_period_is_the_one_that_the_library_proves(suffix):
    rng = random.Random(1)
    games = [subtraction(rng.sample(range(1, 13), 3)) for _ in range(20)] + [octal("0.77"), octal("0.07")]
    for game in games:
        assert period_of(map(game.grundy, range(2000)), suffix) == period_report(game)


@both_in_a_sweep
def test_no_period_is_claimed_without_enough_values(suffix):
    divisors = Solver(lambda n: [n - d for d in range(2, n // 2 + 1) if n % d == 0])
    unsettled = {
        "no repeat": lambda n: n,
        "alternating but for 2, 8, 32, 128, 512 and 2048": lambda n: int(divisors.wins(n)),
        "an amount that comes into play late": subtraction([1, 1500]).grundy,
        "a change at the very end": lambda n: int(n == 1999),
        "a period of just over a tenth": lambda n: n % 201,
        "a start of just over a tenth": lambda n: int(n == 199),
        "repeats that are nested": lambda n: (n + 1) & -(n + 1),
    }
    for name, value in unsettled.items():
        assert period_of(map(value, range(2000)), suffix) == ["no period seen in 2000 values"], name
    assert period_of((n % 200 for n in range(2000)), suffix)[0].startswith("period 200 from n = 0,")
    assert period_of((int(n == 198) for n in range(2000)), suffix)[0].startswith("period 1 from n = 199,")


def subset_xors(numbers):
    return [reduce(xor, chosen, 0) for chosen in product(*((0, number) for number in numbers))]


@both
def test_xor_basis_as_it_stands(suffix):
    nim = Solver(lambda heaps: [(*heaps[:i], k, *heaps[i + 1 :]) for i, heap in enumerate(heaps) for k in range(heap)])

    def winner(heaps):
        kept = filter(any, product(*((0, heap) for heap in heaps)))
        return "First" if all(map(nim.wins, kept)) else "Second"

    assert Pasted("xor_basis", suffix).lines() == [winner((3, 5, 7)), winner((3, 5, 6, 8))]


@both_in_a_sweep
def test_xor_basis_against_every_subset(suffix):
    template = Pasted("xor_basis", suffix).main(
        py="""
        def main():
            for line in open(0):
                x, *numbers = map(int, line.split())
                basis = XorBasis()
                added = sum(map(basis.add, numbers))
                print(basis.reduce(x), basis.largest(), 2**added, int(first_wins(numbers)))
        """,
        cpp="""
        int main() {
            for (std::uint64_t x; std::cin >> x;) {
                std::vector<std::uint64_t> numbers(5);
                XorBasis basis;
                int added = 0;
                for (auto& number : numbers) added += std::cin >> number && basis.add(number);
                std::cout << basis.reduce(x) << ' ' << basis.largest() << ' ' << (1 << added) << ' ';
                std::cout << first_wins(numbers) << '\\n';
            }
        }""",
    )
    rng = random.Random(1)
    masks = [sum(1 << bit for bit in rng.sample([0, 1, 2, 31, 32, 53, 62, 63], rng.randint(1, 8))) for _ in range(300)]
    cases = [[rng.getrandbits(64) & mask for _ in range(6)] for mask in masks]
    answers = template.numbers("\n".join(" ".join(map(str, case)) for case in cases))
    for (x, *numbers), answer in zip(cases, answers, strict=True):
        made = subset_xors(numbers)
        assert answer == [min(x ^ each for each in made), max(made), len(set(made)), made.count(0) == 1]


def stress_with(suffix, py, cpp):
    """Its solution is the rule of misère Nim, after a line of the test's own."""
    return Pasted("stress", suffix).function(
        "Your solution",
        py=f"""
        def solve(heaps):
            {py}
            total = 0
            for heap in heaps:
                total ^= heap
            return "First" if (total != 0) == (max(heaps) > 1) else "Second"
        """,
        cpp=f"""
        std::string solve(Case heaps) {{
            {cpp};
            long long total = 0, big = 0;
            for (long long heap : heaps) total ^= heap, big += heap > 1;
            return (total != 0) == (big > 0) ? "First" : "Second";
        }}""",
    )


def misere_winner(printed_case):
    nim = Solver(lambda row: [(*row[:i], k, *row[i + 1 :]) for i, n in enumerate(row) for k in range(n)], misere=True)
    return "First" if nim.wins(tuple(map(int, printed_case.split()[1:]))) else "Second"


@both
def test_stress_as_it_stands(suffix):
    assert Pasted("stress", suffix).lines() == ["case: 1", f"brute force: {misere_winner('case: 1')}, solve: First"]


@both_in_a_sweep
def test_stress_passes_a_right_solution(suffix):
    *cases, verdict = stress_with(suffix, py="pass", cpp="").lines()
    assert verdict == "no difference found"
    assert len(set(cases)) > 50


@both_in_a_sweep
def test_stress_shows_the_case_as_it_was_before_a_wrong_solution_changed_it(suffix):
    *_, case, verdict = stress_with(suffix, py="del heaps[3:]", cpp="if (heaps.size() > 3) heaps.resize(3)").lines()
    assert len(case.split()[1:]) == 4
    assert verdict.startswith(f"brute force: {misere_winner(case)}, solve: ")


@both_in_a_sweep
def test_stress_shows_the_case_of_a_crash(suffix):
    crashing = stress_with(
        suffix, py="if heaps == [3]: __import__('os')._exit(9)", cpp="if (heaps == Case{3}) _Exit(9)"
    )
    done = run(crashing.command())
    assert (done.returncode, done.stdout.splitlines()[-1]) == (9, "case: 3")
