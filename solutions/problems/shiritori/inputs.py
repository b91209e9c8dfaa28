"""Shiritori's larger inputs. A block is three letters, and a word leads from its first block to its last."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from random import Random
from string import ascii_letters

from solutions.problems.kit.spread import ladder
from solutions.problems.shiritori.rules import Words

COUNT = 2 * 10**5
FILLINGS = ["", *ascii_letters, *map("".join, product(ascii_letters, repeat=2))]


def some_blocks(rng: Random, count: int, letters: str = ascii_letters) -> list[str]:
    base = len(letters)
    numbers = rng.sample(range(base**3), count)
    return [letters[number // base**2] + letters[number // base % base] + letters[number % base] for number in numbers]


def joined(rng: Random, pairs: Iterable[tuple[str, str]], fillings: list[str] = FILLINGS) -> Words:
    listed = list(pairs)
    rng.shuffle(listed)
    middles = rng.choices(fillings, k=len(listed))
    return tuple(head + middle + tail for (head, tail), middle in zip(listed, middles, strict=True))


def random_pairs(rng: Random, count: int, heads: list[str], tails: list[str]) -> list[tuple[str, str]]:
    return list(zip(rng.choices(heads, k=count), rng.choices(tails, k=count), strict=True))


def chain(rng: Random, count: int, blocks: list[str]) -> list[tuple[str, str]]:
    """One chain through all the blocks, and further words that lead anywhere."""
    movers = blocks[-2::-2]  # their chain word wins, so the other words leave the whole chain decided
    return [*pairwise(blocks), *random_pairs(rng, count - len(blocks) + 1, movers, blocks)]


def random_words(rng: Random, count: int, blocks: list[str], fillings: list[str] = FILLINGS) -> Words:
    return joined(rng, random_pairs(rng, count, blocks, blocks), fillings)


def there_and_back(rng: Random, count: int) -> Words:
    """Half of the words end in one block and the other half begin with it. One word decides them all."""
    hub, dead_end, *others = some_blocks(rng, count // 2 + 1)
    spokes = [pair for block in others for pair in [(hub, block), (block, hub)]]
    return joined(rng, [*spokes, (hub, hub), (hub, dead_end)])


def one_good_reply(rng: Random, count: int) -> Words:
    """Again one block is in nearly every word. All replies to it lose, but for one that draws."""
    hub, loop, dead_end, *others = some_blocks(rng, 3 + count // 20)
    traps, openings = others[::2], others[1::2]
    pairs = [(hub, loop), (loop, loop), *((trap, dead_end) for trap in traps)]
    pairs += random_pairs(rng, count // 2, [hub], traps)
    return joined(rng, pairs + random_pairs(rng, count - len(pairs), openings, [hub]))


def mid_size(rng: Random) -> Iterator[Words]:
    short = ["", "a", "Z", "zA"]
    yield from [("zzz",), ("ZZZzzZZZ",), ("AAAzzz", "zzzZZZ", "ZZZaaa"), ("abc",) * 300]
    for step, count in enumerate(ladder(rng, 13, 3000, 16)):
        # Few letters make blocks that differ only in case or order, or that collide in too small a base.
        letters = ascii_letters if count > 300 else "aAbBzZyY"
        yield random_words(rng, count, some_blocks(rng, count * 2 // rng.randint(2, 6), letters), short)
        blocks = some_blocks(rng, count * 2 // 3, letters)
        broken_chain = chain(rng, count, blocks) + random_pairs(rng, step % 2, blocks, blocks)
        yield joined(rng, broken_chain, short)
        # In a word of fewer than six letters, the two blocks overlap.
        letters = "".join(rng.sample(ascii_letters, next(k for k in range(2, 52) if 2 * k**3 > count)))
        yield tuple("".join(rng.choices(letters, k=rng.randint(3, 8))) for _ in range(count))
    yield from (there_and_back(rng, 600), one_good_reply(rng, 600))


LARGEST = {
    "long_chain": lambda rng: joined(rng, chain(rng, COUNT, some_blocks(rng, 52**3))),
    "many_draws": lambda rng: random_words(rng, COUNT, some_blocks(rng, COUNT // 4)),
    "two_way_hub": lambda rng: there_and_back(rng, COUNT),
    "one_way_hub": lambda rng: one_good_reply(rng, COUNT),
}
