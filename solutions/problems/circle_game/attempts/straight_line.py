def solve(d: int, k: int) -> bool:
    moves_to_the_rim = d // k
    return moves_to_the_rim % 2 == 1


def main() -> None:
    for _ in range(int(input())):
        d, k = map(int, input().split())
        print("Ashish" if solve(d, k) else "Utkarsh")


if __name__ == "__main__":
    main()
