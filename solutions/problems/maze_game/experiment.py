from solutions.games import show
from solutions.problems.kit.boards import grid
from solutions.problems.maze_game.rules import winning_cells

for maze in [
    ("....#.....",),
    ("...#....", "...#....", "...#...."),
    ("#.##.#", "......", "#.##.#"),
]:
    stars = winning_cells(maze)
    rows = [["★" if (r, c) in stars else sign for c, sign in enumerate(row)] for r, row in enumerate(maze)]
    show(grid(rows, cell=30, fills=dict.fromkeys(stars, "mark")))
