"""Games from contests, each as the table that a contestant would make first, for scoring the rule finder."""

from solutions.bench.contest_games import assorted, heaps, kept_aside, numbers, parameters, words
from solutions.bench.contest_games.game import ContestGame

TUNED_ON: list[ContestGame] = [*numbers.GAMES, *parameters.GAMES, *heaps.GAMES, *words.GAMES, *assorted.GAMES]
KEPT_ASIDE = kept_aside.GAMES
