from solutions.games import Solver


def moves(stones: int) -> list[int]:
    return [stones - take for take in range(1, stones // 2 + 1)]


solver = Solver(moves)


def answer(stones: int) -> str:
    return "First" if solver.wins(stones) else "Second"


def write(stones: int) -> str:
    return f"{stones}\n"


def tiny() -> range:
    return range(1, 101)
