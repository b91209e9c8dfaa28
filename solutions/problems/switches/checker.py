"""Accept every winning first card, and no other, at any size."""

from itertools import accumulate

from solutions.problems.switches.rules import Cards


def winning_cards_for_left(cards: Cards) -> list[int]:
    order = sorted(range(len(cards)), key=lambda i: cards[i][1] - cards[i][0])
    stakes = [cards[i][0] - cards[i][1] for i in order]
    margin = sum(b for _, b in cards) + sum(stakes[0::2]) - (1 - len(cards) % 2)
    # Opening with the j-th hottest card costs (d1 - d2) + (d3 - d4) + ..., over the first j // 2 pairs.
    cost = [0, *accumulate(hotter - colder for hotter, colder in zip(stakes[0::2], stakes[1::2], strict=False))]
    return [index + 1 for j, index in enumerate(order, 1) if cost[j // 2] <= margin]


def accepts(cards: Cards, output: str) -> bool:
    mirror_image = tuple((-b, -a) for a, b in cards)
    left_starts = [f"Left {card}" for card in winning_cards_for_left(cards)] or ["Right"]
    right_starts = [f"Right {card}" for card in winning_cards_for_left(mirror_image)] or ["Left"]
    first, _, second = output.partition("\n")
    return first in left_starts and second in right_starts
