"""One game between a program and the interactor of an interactive problem."""

from collections.abc import Generator
from random import Random
from typing import Any, Literal, Protocol

from solutions.games.language import tr

WON = "won"
"""Stands for the output of a program that beats every opponent."""
LINES_AROUND = 12
LONGEST_LINE = 200

Referee = Generator[str, str, str]
"""After a first `yield ""`, it is sent each line of the program and yields the reply. It returns its last reply."""


class Interactor(Protocol):
    """What an `interactor.py` defines. The judge itself sends the input that opens the game."""

    OPPONENTS: tuple[str, ...]
    """Ways to play. Each takes any win that it is offered; they differ in how they make a lost game awkward."""

    def play(self, case: Any, opponent: str, rng: Random) -> Referee:
        """Returns once the program has won, and raises `Lost` otherwise. An empty reply sends nothing."""


class Lost(Exception):
    """`line` counts the program's lines from 1, and names the one that lost. Without it, that is the latest.

    `last_move` is the judge's move that ended the game. The transcript shows it, but the program is not sent it.
    """

    def __init__(self, reason: str, line: int | None = None, last_move: str = "") -> None:
        super().__init__(reason)
        self.line, self.last_move = line, last_move


class Dialogue:
    def __init__(self, opening: str, referee: Referee) -> None:
        self.opening = opening
        self.lines: list[tuple[Literal["judge", "program"], str]] = [("judge", each) for each in opening.splitlines()]
        self.won = False
        self.fault = ""
        self._referee = referee
        self._unfinished = b""
        self._said: list[int] = []
        self._losing: int | None = None
        next(referee)

    def __str__(self) -> str:
        return self.opening

    def hear(self, output: bytes) -> bytes:
        """The reply to a further piece of the program's output."""
        *lines, self._unfinished = (self._unfinished + output).split(b"\n")
        texts = filter(None, (line.decode(errors="backslashreplace").strip() for line in lines))
        return "".join(self._reply(text) for text in texts if not self.fault).encode()

    def hang_up(self) -> None:
        """The program has ended."""
        self.hear(b"\n")
        if not (self.won or self.fault):
            self.fault = tr("It ended before the game did.", "ゲームが終わる前にプログラムが終了しました。")

    def _reply(self, line: str) -> str:
        self._said.append(len(self.lines))
        self.lines.append(("program", line[:LONGEST_LINE]))
        try:
            if self.won:
                raise Lost(tr("It printed more after it had won.", "勝った後にも出力を続けました。"))
            reply = self._referee.send(line)
        except StopIteration as ending:
            self.won, reply = True, ending.value
        except Lost as loss:
            self.won, self.fault, self._losing = False, str(loss), self._said[(loss.line or 0) - 1]
            self.lines += [("judge", each) for each in loss.last_move.splitlines()]
            return ""
        self.lines += [("judge", each) for each in reply.splitlines()]
        return "".join(f"{each}\n" for each in reply.splitlines())

    def transcript(self) -> str:
        """Who said what. Of a long game it keeps the start, the end and the move that lost."""
        speakers = {"judge": tr("judge  ", "ジャッジ  "), "program": tr("program", "プログラム")}
        centres = (0, len(self.lines) - 1, self._losing or 0)
        shown: list[str] = []
        for index, (speaker, line) in enumerate(self.lines):
            if (
                any(abs(index - centre) < LINES_AROUND // 2 for centre in centres)
                or len(self.lines) <= 3 * LINES_AROUND
            ):
                mark = tr("  <- this lost", "  <- 敗着") if index == self._losing else ""
                shown.append(f"{speakers[speaker]} | {line}{mark}")
            elif shown[-1] != "...":
                shown.append("...")
        return "\n".join(shown)
