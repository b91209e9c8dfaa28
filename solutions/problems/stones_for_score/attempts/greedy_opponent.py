def main() -> None:
    n, _ = map(int, input().split())
    amounts = list(map(int, input().split()))
    # The first player's stones, with each of the players to move.
    on_own_turn, on_other_turn = [0], [0]
    for stones in range(1, n + 1):
        allowed = [amount for amount in amounts if amount <= stones]
        on_own_turn.append(max(amount + on_other_turn[stones - amount] for amount in allowed))
        on_other_turn.append(on_own_turn[stones - allowed[-1]])
    print(on_own_turn[n])


if __name__ == "__main__":
    main()
