def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    grundy = [0, 0]
    for n in range(2, max(numbers) + 1):
        reached = {grundy[d] for d in range(1, n) if n % d == 0}
        grundy.append(min(set(range(len(reached) + 1)) - reached))
    total = 0
    for number in numbers:
        total ^= grundy[number]
    print("Anna" if total else "Bruno")


if __name__ == "__main__":
    main()
