from solutions.problems.stick_game.rules import Sticks, answer

for amounts in [(1, 4), (1, 3, 5), (1, 2, 3, 4, 5), (1, 4, 10)]:
    print(amounts)
    print(answer(Sticks(36, amounts)))
