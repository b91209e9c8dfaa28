"""A token on one-way roads, and a pile of stones from which the same amount may not be taken twice running."""

ROADS = {"A": "BC", "B": "DE", "C": "DF", "D": "EF", "E": "F", "F": "G", "G": ""}


def roads(town: str) -> list[str]:
    return list(ROADS[town])


def no_repeat(position: tuple[int, int]) -> list[tuple[int, int]]:
    stones, last = position
    allowed = [take for take in (1, 2, 3) if take != last and take <= stones]
    return [(stones - take, take) for take in allowed]


def fill_table(most: int) -> dict[tuple[int, int], bool]:
    wins: dict[tuple[int, int], bool] = {}
    for stones in range(most + 1):  # Every move leads to fewer stones.
        for last in range(4):
            options = no_repeat((stones, last))
            wins[stones, last] = any(not wins[after] for after in options)
    return wins
