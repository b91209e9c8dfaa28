from itertools import combinations, product


def all_games(size):
    """Every game on the positions 0 to size − 1 in which moves go down, as a dict from a position to its options."""
    choices = [[c for count in range(p + 1) for c in combinations(range(p), count)] for p in range(size)]
    return (dict(enumerate(options)) for options in product(*choices))
