def grundy(stones: int, k: int) -> int:
    while stones % k:
        stones -= stones // k + 1
    return stones // k


def main() -> None:
    nim_sum = 0
    for _ in range(int(input())):
        nim_sum ^= grundy(*map(int, input().split()))
    print("Takahashi" if nim_sum else "Aoki")


if __name__ == "__main__":
    main()
