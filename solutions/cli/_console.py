"""Fit the command to the reader's console, whatever its encoding."""

import codecs
import io
import sys
import unicodedata

SPELLINGS = {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "x", "·": "*", "↑": "^", "↓": "v", "∗": "*", "±": "+-", "⊕": "xor"}  # fmt: skip


def spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)

    def spelling(letter: str) -> str:
        plain = unicodedata.normalize("NFKC", letter)
        return SPELLINGS.get(letter) or (plain if plain.isascii() else ascii(letter)[1:-1])

    return "".join(map(spelling, error.object[error.start : error.end])), error.end


def survive_any_encoding() -> None:
    codecs.register_error("spell_out", spell_out)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="spell_out")
