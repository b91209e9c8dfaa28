"""Comparison. G ≥ H unless a Right option of G is ≤ H, or a Left option of H is ≥ G."""

from solutions.games.values.effort import spend
from solutions.games.values.forms import Form, options_of

# Plain recursion is the fastest way to compare, so it is used, but only this many calls deep.
MAX_DEPTH = 40


class _TooDeep(Exception):
    """Carries a pair that must be compared first, from a fresh start."""


def at_least(g: Form, h: Form) -> bool:
    """Whether g ≥ h."""
    answer = g.at_least.get(h)
    if answer is not None:
        return answer
    waiting = []
    while True:
        try:
            answer = _compare(g, h, MAX_DEPTH)
        except _TooDeep as deeper:
            waiting.append((g, h))
            g, h = deeper.args
        else:
            if not waiting:
                return answer
            g, h = waiting.pop()


def _compare(g: Form, h: Form, room: int) -> bool:
    # The stops decide most comparisons.
    if g.left_stop < h.left_stop or g.right_stop < h.right_stop:
        return False
    if g is h or g.right_stop > h.left_stop:
        return True
    answer = g.at_least.get(h)
    if answer is not None:
        return answer
    if g.leaf and h.leaf:
        # The numbers are equal. One ↑ outweighs any star but *1, and two outweigh them all.
        ups, star = g.leaf[1] - h.leaf[1], g.leaf[2] ^ h.leaf[2]
        return ups > 1 or (ups == 1 and star != 1)
    if not room:
        raise _TooDeep(g, h)
    rights, lefts = (g.options or options_of(g))[1], (h.options or options_of(h))[0]
    spend(1 + len(rights) + len(lefts))
    answer = True
    for option in rights:
        if _compare(h, option, room - 1):
            answer = False
            break
    else:
        for option in lefts:
            if _compare(option, g, room - 1):
                answer = False
                break
    g.at_least[h] = answer
    return answer
