def solve(board: list[int]) -> int:
    return board[len(board) // 2]


if __name__ == "__main__":
    input()
    print(solve(list(map(int, input().split()))))
