"""The second player. No move of its own can change the result, so it only varies which numbers it uses up."""

from random import Random

from solutions.games.language import tr
from solutions.problems.kit import interaction
from solutions.problems.kit.interaction import Lost, Referee, integers_in, preferred

OPPONENTS = (*interaction.OPPONENTS, "second lowest")


def play(n: int, opponent: str, rng: Random) -> Referee:
    last = 2 * n + 1
    unnamed, reply = list(range(1, last + 1)), ""
    while True:
        (number,) = integers_in((yield reply), 1)
        if not 1 <= number <= last:
            raise Lost(tr(f"{number} is not between 1 and {last}.", f"{number} は 1 以上 {last} 以下ではありません。"))
        if number not in unnamed:
            raise Lost(tr(f"{number} has been named already.", f"{number} はすでに宣言されています。"))
        unnamed.remove(number)
        if not unnamed:
            return "0"
        # Leaving the lowest number sets a trap two turns ahead for a program that counts upwards.
        index = 1 if opponent == "second lowest" else preferred(range(len(unnamed)), opponent, rng)
        reply = str(unnamed.pop(index))
