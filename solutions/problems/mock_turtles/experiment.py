from solutions.games import Rows, mex, show

# A head becomes no head, one head or two. Each is a game of its own.
g: list[int] = []
for _ in range(12):
    g.append(mex([0, *g, *(a ^ b for a in g for b in g if a != b)]))

rows = [[x, value, value - 2 * x, f"{value:05b}"] for x, value in enumerate(g)]
show(Rows(["x", "g(x)", "g(x) − 2x", "g(x)₂"], rows))
