"""Remove Pairs' larger inputs. In a deck, each word is a card, and its two letters stand for its front and its back."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from solutions.problems.remove_pairs.rules import Cards, random_cards

COUNT, MOST = 18, 10**9

# Two decks of each size from 15 to 18: one lost, and one won only by taking the last card.
# In each, counting the moves of a greedy game or of the longest game names the wrong winner.
DECEPTIVE = [
    "fc bd ca fb eb dd bc hg ac eg ha gc ed ge hg",
    "da bh gf fb gd gh gf fe ag gf bh db ce ec eb",
    "hc da if gf bb db bd ia cg gb dd ea ea ii ah gh",
    "ga gg dg bd ca ei bh dc ge fb bf df gi dc ib if",
    "cc ef fb df ei gb fe hd ah ci df ia ga bc ga ec ig",
    "ib gc cc df fe aa hi he hd ch eg gf eb gh ad db fb",
    "di ib cc ga gg eh fi bf fd ee bf gf ie hc ea ca hd af",
    "ae ij gb fh fd cj be be ja bg cb aa ic fj hi cd bf ge",
]
# A search without a table makes over 10^11 calls here, even if it stops at the first winning move.
CROWDED = "bc ab bd bb bb bd ba bb bb bd ba bb be bb bb de bb be"


def dealt(rng: Random, deck: str) -> Cards:
    number = dict(zip(ascii_lowercase, rng.sample(range(1, MOST + 1), 26), strict=True))
    return tuple((number[card[0]], number[card[1]]) for card in deck.split())


def mid_size(rng: Random) -> Iterator[Cards]:
    # The numbers of these cards differ only in one high bit, or only in the lowest: they do not match.
    yield from (((7, 7), (7 + 2**bit, 7 + 2**bit)) for bit in (16, 29))
    yield ((MOST, MOST - 1), (MOST - 1, MOST))
    for count in (11, 12, 13, 14):
        for step in range(12):
            numbers = range(MOST, 0, -(1, 2**8, 10**6, 2**26)[step % 4])[: rng.randint(count // 3, count * 2 // 3)]
            yield tuple((rng.choice(numbers), rng.choice(numbers)) for _ in range(count))
    # Cards in a row, each of which matches its neighbours. The rows of 9 and 15 are lost.
    yield from (tuple((1 + i // 2, 1 + (i + 1) // 2) for i in range(count)) for count in (9, 14, 15))
    yield from (dealt(rng, deck) for deck in DECEPTIVE[:-2])
    yield tuple((card, card + 1) for card in range(1, COUNT + 1))


LARGEST = {
    "all_match": lambda rng: random_cards(rng, COUNT, 1),
    "one_stranger": lambda rng: (*[(1, 1)] * (COUNT - 1), (2, 2)),
    "three_values": lambda rng: random_cards(rng, COUNT, 3),
    "crowded": lambda rng: dealt(rng, CROWDED),
    "nine_values": lambda rng: dealt(rng, DECEPTIVE[-2]),
    "ten_values": lambda rng: dealt(rng, DECEPTIVE[-1]),
}
