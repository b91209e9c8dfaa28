"""The Yamanote Line Game's larger inputs. The variety comes from the opponents."""

from random import Random

MOST = 1000


def mid_size(rng: Random) -> list[int]:
    """From 128 on a number needs more than a byte, and from 500 on it can exceed the bound on N."""
    return [31, 32, 63, 64, 127, 128, 500]


LARGEST = {"even": lambda rng: MOST, "odd": lambda rng: MOST - 1}
