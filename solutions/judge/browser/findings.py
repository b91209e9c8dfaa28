"""What the Lab says of a reader's game: its table, the rules that fit, where the guess fails, and the proof check."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from difflib import get_close_matches

from solutions.games import GameError, Rows, Rule, Table, counterexamples, losing_positions, suggest
from solutions.games.cells import as_outcome, outcome_word
from solutions.games.guesses import no_positions
from solutions.games.language import tr
from solutions.games.table import MAX_SHOWN, consecutive
from solutions.judge.browser.failures import complaint, explain
from solutions.judge.browser.gallery import Piece, drawing, spelled
from solutions.judge.browser.proof import proof_pieces
from solutions.judge.browser.runner import Namespace
from solutions.judge.own_game import TooSlow

LONGEST_STRIP = 60  # positions, where each is drawn under its own name
FAILURES_LISTED = 12
RULES_SHOWN = 3
SECONDS_FOR_RULES = 20
SECONDS_FOR_PROOF = 12
HEADINGS = {
    "table": ("The table", "表"),
    "rules": ("Suggested rules", "規則の候補"),
    "guess": ("Where your guess fails", "予想の反例"),
    "proof": ("Proof check", "証明のチェック"),
}


class Findings:
    """Gathered step by step, so that the page can show the quick ones at once, and a slip in one spares the rest.

    `within(seconds)` cuts a step short, as `Interpreter.within` does.
    """

    def __init__(self, within: Callable[[float], AbstractContextManager[None]]) -> None:
        self._within = within
        self._verdicts: list[Piece] = []
        self._sections: dict[str, list[Piece]] = {}

    def pieces(self, printed: Sequence[Piece] = (), under_way: str = "") -> list[Piece]:
        """The verdicts, then what the reader's own code printed, then the details."""
        sections: dict[str, list[Piece]] = {**self._sections, under_way: [("note", tr("Working…", "計算中…"))]}
        pieces = [*self._verdicts, *printed]
        for name, heading in HEADINGS.items():
            if section := sections.get(name):
                pieces += [("heading", tr(*heading)), *section]
        return pieces

    def gather(self, game: Namespace) -> Iterator[str]:
        """Yields the name of each slow section before it starts on it."""
        table = table_of(game)
        fits = self._try_guess(game, table)
        self._sections["table"] = list(table_pieces(table))
        yield "rules"
        smaller = tr(
            "Use a smaller table, or set `beyond = []` so that no position past it is solved.",
            "表を小さくするか、`beyond = []` と書いて、表の外の局面を解かないようにしてください。",
        )
        self._step("rules", rule_pieces(game, table), SECONDS_FOR_RULES, smaller)
        if fits:
            yield "proof"
            smaller = tr(
                "Put smaller positions in `large`, or let `moves` yield its moves one by one.",
                "`large` の局面を小さくするか、`moves` が手を 1 つずつ yield するようにしてください。",
            )
            self._step("proof", proof_pieces(game, table), SECONDS_FOR_PROOF, smaller)
            # Its verdict belongs with the guess's, or "fits" would stand alone above a refutation.
            if self._sections["proof"][0][0] == "fails":
                broken = tr("But it fails the proof check below.", "しかし、下の証明のチェックは通りません。")
                self._verdicts = [("fails", tr(" ", "").join([self._verdicts[0][1], broken]))]

    def _step(self, name: str, pieces: Iterable[Piece], seconds: float, advice: str) -> None:
        try:
            with self._within(seconds):
                self._sections[name] = list(pieces)
        except TooSlow as where:
            late = tr(f"This took more than {seconds} s. ", f"{seconds} 秒以内に終わりませんでした。")
            self._sections[name] = [("error", complaint(late + advice, str(where)))]
        except MemoryError:
            self._sections[name] = [("error", tr("This ran out of memory. ", "メモリが足りませんでした。") + advice)]
        except Exception as error:
            self._sections[name] = [slip(error)]

    def _try_guess(self, game: Namespace, table: Table) -> bool:
        """Whether there is a guess, and it fits the table."""
        if "guess" not in game:
            self._verdicts = [("note", no_guess(game))]
            return False
        guess, count = game["guess"], len(table.values)
        try:
            wrong = counterexamples(guess, table)
        except Exception as error:
            self._verdicts = [slip(error)]
            return False
        if not wrong:
            fits = tr(
                f"Your guess fits all {count:,} positions of the table.",
                f"予想は表の {count:,} 局面すべてで成り立ちます。",
            )
            self._verdicts = [("holds", fits)]
            return True
        first = spelled(wrong[0])
        verdict = tr(
            f"Your guess is wrong at {len(wrong):,} of the {count:,} positions. The smallest is {first}.",
            f"予想は {count:,} 局面のうち {len(wrong):,} 局面で外れます。最小の反例は {first} です。",
        )
        self._verdicts = [("fails", verdict)]
        header = [tr("Smallest counterexample", "最小の反例"), tr("Your guess", "予想"), tr("The search", "探索の結果")]
        smallest = Rows(header, [[first, in_words(guess(wrong[0])), in_words(table[wrong[0]])]])
        self._sections["guess"] = [drawing(smallest)]
        if others := ", ".join(map(spelled, wrong[1:FAILURES_LISTED])) + ", …" * (len(wrong) > FAILURES_LISTED):
            self._sections["guess"].append(("note", tr(f"It is also wrong at {others}", f"ほかの反例：{others}")))
        return False


def slip(error: Exception) -> Piece:
    ending = explain(error)
    return "error", complaint(ending.note, ending.stderr)


def in_words(value: object) -> str:
    outcome = as_outcome(value)
    return outcome_word(outcome) if outcome else spelled(value)


def table_of(game: Namespace) -> Table:
    table = game.get("table")
    if not isinstance(table, Table):
        example = "table = tabulate(Solver(moves).wins, range(30))"
        advice = tr(f"Define a table, such as: {example}", f"次のように table を定義してください: {example}")
        for name in [name for name, value in game.items() if isinstance(value, Table)][:1]:
            advice = tr(f"Rename `{name}` to `table`.", f"`{name}` の名前を `table` に変えてください。")
        raise GameError(advice)
    if not table.values:
        raise no_positions()
    return table


def no_guess(game: Namespace) -> str:
    functions = {name.lower(): name for name, value in game.items() if callable(value)}
    alike = [name for name in functions if "guess" in name] or get_close_matches("guess", functions, cutoff=0.7)
    if alike:
        name = functions[alike[0]]
        return tr(
            f"No guess was checked: there is `{name}`, but no `guess`. Is it misspelt?",
            f"`guess` がないため、予想は調べていません。`{name}` は `guess` の書き間違いではありませんか。",
        )
    return tr(
        "There is no guess to check yet. Define `guess(position)`, or use a suggested rule.",
        "予想はまだありません。`guess(position)` を定義するか、規則の候補を使ってください。",
    )


def table_pieces(table: Table) -> Iterator[Piece]:
    if not is_unwieldy(table):
        yield drawing(table)
        return
    count, whole = len(table.values), drawing(table)
    if not table.plain and (losing := losing_positions(table)).rows:
        yield drawing(losing)
        if count <= MAX_SHOWN:
            whole = "fold", tr(f"All {count:,} positions", f"全 {count:,} 局面の表"), whole[1]
    yield whole


def is_unwieldy(table: Table) -> bool:
    is_strip = table.ys is None and not consecutive(table.xs)
    return len(table.values) > (LONGEST_STRIP if is_strip else MAX_SHOWN)


def rule_pieces(game: Namespace, table: Table) -> Iterator[Piece]:
    rules = suggest(table, features=game.get("features", ()), beyond=game.get("beyond"))
    for rule in rules[:RULES_SHOWN]:
        yield "rule", rule.text, rule.status, as_guess(rule)
    if not rules:
        if is_unwieldy(table):
            rules.losing = None  # They stand in for the table already.
        yield drawing(rules)


def as_guess(rule: Rule) -> str:
    """The rule's code as one function, `guess`. Its helpers go inside, where they cannot hide the reader's own."""
    *helpers, function = ast.parse(rule.code).body
    assert isinstance(function, ast.FunctionDef)
    function.name = "guess"
    function.body[:0] = helpers
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and node.id == "rule":
            node.id = "guess"
    return ast.unparse(function)
