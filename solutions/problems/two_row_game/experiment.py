from fractions import Fraction

from solutions.problems.two_row_game.rules import guarantee

columns = [(6, 0), (0, 6), (3, 2)]
for tenths in range(11):
    p = Fraction(tenths, 10)
    score = guarantee(columns, p)
    best = [column for column in columns if guarantee([column], p) == score]
    print(f"{float(p):.1f}  {float(score):.1f} ", *best)
