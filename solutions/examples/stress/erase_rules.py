from collections.abc import Iterator
from random import Random

from solutions.games import TurnSolver, all_lists

Board = tuple[int, ...]
State = tuple[Board, bool]


def moves(state: State) -> Iterator[State]:
    board, alice = state
    for i in range(len(board)):
        yield board[:i] + board[i + 1 :], not alice


def result(state: State) -> int | None:
    board, _ = state
    return board[0] if len(board) == 1 else None


solver = TurnSolver(moves, lambda state: state[1], result)


def answer(board: Board) -> str:
    return str(solver.value((board, True)))


def write(board: Board) -> str:
    return f"{len(board)}\n{' '.join(map(str, board))}\n"


def tiny() -> Iterator[Board]:
    return all_lists(range(1, 4), lengths=range(1, 5))


def random_case(rng: Random) -> Board:
    return tuple(rng.randint(1, 100) for _ in range(rng.randint(1, 8)))
