from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.funny_game.board import ring_of


def copying() -> Figure:
    """Four moves on nine coins. Each of Bob's is the one that the proof gives."""
    n = 9
    row = range(2, n + 1)
    middle = row[(len(row) - 1) // 2 : len(row) // 2 + 1]
    turns = {"A1": [1], "B1": list(middle), "A2": [row[0]], "B2": [row[-1]]}
    return ring_of(
        n,
        gone=[coin for coins in turns.values() for coin in coins],
        marks={coin: turn for turn, coins in turns.items() for coin in coins},
        description=tr(f"A ring of {n} coins. The moves: {turns}.", f"{n} 枚のコインの輪。手順：{turns}。"),
    )
