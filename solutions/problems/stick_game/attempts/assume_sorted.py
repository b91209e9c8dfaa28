def main() -> None:
    n, _ = map(int, input().split())
    amounts = list(map(int, input().split()))
    result = ["L"] * (n + 1)
    for sticks in range(n):
        if result[sticks] == "L":
            for amount in amounts:
                if sticks + amount > n:
                    break
                result[sticks + amount] = "W"
    print("".join(result[1:]))


if __name__ == "__main__":
    main()
