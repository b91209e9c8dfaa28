from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.game_on_graph.rules import Graph, timed_game

edges = ((1, 2, 1), (1, 4, 9), (2, 3, 2), (2, 4, 1), (3, 1, 1), (3, 4, 3))
value = timed_game(Graph(4, 1, edges))
limits = range(6)
rows = [
    [f"{player} {vertex}", *(str(value(vertex, player == "Min", left)).replace("inf", "∞") for left in limits)]
    for vertex in (4, 3, 2, 1)
    for player in ("Min", "Max")
]
show(Rows([tr("Position", "局面"), *limits], rows))
